#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <stop_token>

namespace feelbench {

struct MergeCounts {
    std::int64_t added = 0;
    std::int64_t skipped = 0; ///< They were there already.
    std::int64_t answers = 0; ///< To playtests, and new.
};

/// Copies into `target` the runs of `sources` that it lacks, each whole: with its values, input log,
/// edits and tags. A run that it has gains the tags and the person that it lacks. Playtests and their answers
/// come too. It needs to know no game. A merge that is stopped or killed is finished by merging again.
///
/// Throws InputError, before `target` is touched, for a source that is missing, damaged or not Feelbench's.
MergeCounts mergeDatabases(const std::filesystem::path& target,
                           std::span<const std::filesystem::path> sources, const std::stop_token& stop = {});

} // namespace feelbench
