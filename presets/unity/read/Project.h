#pragma once

#include "simcore/unity/Snapshot.h"

#include <filesystem>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

namespace feelbench::unity {

struct ScriptSource {
    std::string file; ///< From the top of the project.
    std::string className;
    std::string text;
};

/// A Unity project on disk, which it only reads. Bad input throws InputError, and so does a stop request.
class Project {
public:
    /// `path` is a project's folder, one above it or inside it, or a scene, prefab or asset, which need not
    /// be in a project.
    explicit Project(const std::filesystem::path& path, std::stop_token stop = {});
    Project(Project&&) noexcept;
    Project& operator=(Project&&) noexcept;
    ~Project();

    std::string name() const;

    /// The folder that holds Assets, or else the one that was given or that holds the given file.
    const std::filesystem::path& root() const;

    /// Scenes, those of the build first; prefabs if there is no scene; or just the file that was given.
    const std::vector<std::filesystem::path>& scenes() const;

    /// The .asset files other than settings, or just the one that was given.
    const std::vector<std::filesystem::path>& assets() const;

    /// The file's objects, parents before children, then the prefabs and assets that its scripts refer to,
    /// then the project's physics, time and input settings.
    Snapshot read(const std::filesystem::path& file) const;

    /// The project's C#, as far as the limits on its size allow.
    std::vector<ScriptSource> scriptSources() const;

private:
    struct Contents;
    std::unique_ptr<Contents> contents_;
};

} // namespace feelbench::unity
