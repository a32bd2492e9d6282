#pragma once

#include "balance/compare/Selection.h"
#include "simcore/base/InputError.h"

#include <functional>

/// What a log's other columns mean to a comparison. Their names and values match in any letter case.
namespace feelbench {

/// The runs have no such tag or value, or it cannot serve as was asked.
class TagError : public InputError {
public:
    using InputError::InputError;
};

/// Throws TagError, with the choices, if there is none.
const Tag& findTag(std::span<const Tag> tags, std::string_view name);

/// For each of the tag's values, whether it is one of `wanted`. Throws TagError for one that no run has.
std::vector<bool> valuesAmong(const Tag& tag, std::span<const std::string> wanted);

/// The tag with few values, in order: as they are, or numbers by quarter, or the commonest and then the rest.
Tag inSegments(const Tag& tag, std::span<const RunGroup> groups);

/// A number for each run, by which groups can be judged.
struct RunMetric {
    std::string name;
    std::function<double(const RunSample&)> of; ///< NaN for a run that has none.
    bool isShare = false;                       ///< Each is 0 or 1.
};

/// A tag of numbers or of yes and no, or a field such as `score`. Throws TagError for any other name.
RunMetric findMetric(const Selection& selection, std::string_view name);

/// The tags that seem fit for `findMetric`, by their first values.
std::vector<std::string> metricTags(std::span<const Tag> tags);

} // namespace feelbench
