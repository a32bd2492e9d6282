#pragma once

#include "simcore/run/RunSample.h"

#include <string>
#include <vector>

namespace feelbench {

/// A column of a log that is no field of a run, such as "platform", for the samples that were read with it.
struct Tag {
    static constexpr std::uint32_t kNoValue = std::numeric_limits<std::uint32_t>::max();

    std::string name;
    std::vector<std::string> values{}; ///< Each once, as written. None is empty.
    std::vector<std::uint32_t>
        valueOfSet{}; ///< By `RunSample::tagSet`, an index into `values` or `kNoValue`.

    std::uint32_t valueOf(const RunSample& run) const {
        return run.tagSet < valueOfSet.size() ? valueOfSet[run.tagSet] : kNoValue;
    }
};

} // namespace feelbench
