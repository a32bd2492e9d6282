#pragma once

#include "presets/unity/read/Folder.h"
#include "simcore/unity/Snapshot.h"

namespace feelbench::unity {

constexpr std::size_t kMaxScriptBytes = std::size_t{1} << 20;
constexpr std::size_t kMaxSourceBytes = std::size_t{32} << 20;

/// See Project::read.
Snapshot buildSnapshot(const Folder& folder, const std::filesystem::path& file, const std::stop_token& stop);

} // namespace feelbench::unity
