#pragma once

#include "presets/unity/read/Prefabs.h"
#include "presets/unity/read/Scripts.h"
#include "presets/unity/read/Serialisation.h"
#include "simcore/unity/Snapshot.h"

namespace feelbench::unity {

/// Reads files of one project, and parses each prefab that they share only once. Bad input throws InputError,
/// and so does a stop request.
class SnapshotReader {
public:
    /// Both must outlive it.
    SnapshotReader(const Folder& folder, const Scripts& scripts, std::stop_token stop);

    /// The file's own objects, with those of its prefab instances.
    Snapshot readAlone(const std::filesystem::path& file);
    /// See Project::read.
    Snapshot readWithSurroundings(const std::filesystem::path& file);

private:
    class Builder;

    const Folder& folder_;
    const Scripts& scripts_;
    std::stop_token stop_;
    std::vector<std::string> warnings_;
    Prefabs prefabs_{folder_, stop_, warnings_};
    Serialisation serialisation_{*scripts_.code()};
};

} // namespace feelbench::unity
