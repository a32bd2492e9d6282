#pragma once

#include "presets/unity/read/Scripts.h"
#include "simcore/unity/Snapshot.h"

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

namespace feelbench::unity {

/// A Unity project on disk, which it only reads. Bad input throws InputError, and so does a stop request.
class Project {
public:
    /// `path` is a project's folder, one above it or inside it, or a scene, prefab or asset, which need not
    /// be in a project.
    explicit Project(const std::filesystem::path& path, std::stop_token stop = {});
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;

    std::string name() const;
    const std::filesystem::path& root() const { return folder_.root; }

    /// Scenes, those of the build first; prefabs if there is no scene; or just the file that was given.
    const std::vector<std::filesystem::path>& scenes() const { return folder_.scenes; }

    /// The .asset files other than settings, or just the one that was given.
    const std::vector<std::filesystem::path>& assets() const { return folder_.assets; }

    /// The file's objects, parents before children, then the prefabs and assets that its scripts refer to,
    /// then the project's physics, time and input settings.
    Snapshot read(const std::filesystem::path& file) const;

private:
    Folder folder_;
    std::stop_token stop_;
    Scripts scripts_{folder_, stop_};
};

} // namespace feelbench::unity
