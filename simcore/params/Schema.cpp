#include "simcore/params/Schema.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <algorithm>

namespace feelbench {

std::optional<std::size_t> Schema::find(std::string_view key) const {
    for (std::size_t index = 0; index < params_.size(); ++index)
        if (equalIgnoringCase(params_[index].key, key))
            return index;
    return std::nullopt;
}

std::size_t Schema::indexOf(std::string_view key) const {
    if (const auto index = find(key))
        return *index;
    throw InputError(describeUnknown(key));
}

std::string Schema::describeUnknown(std::string_view key) const {
    const std::string_view typed = key.substr(0, 80);
    // People often leave out the "world." of "world.perlinScale".
    const auto distance = [typed](const Param& param) {
        const std::string_view lastPart = std::string_view(param.key).substr(param.key.find('.') + 1);
        return std::min(editDistance(typed, param.key), editDistance(typed, lastPart));
    };
    return localised("there is no parameter {}; the nearest is {}", inQuotes(key),
                     std::ranges::min_element(params_, {}, distance)->key);
}

void Schema::checkRules(const Values& values) const {
    for (const Rule& rule : rules_)
        rule(values);
}

} // namespace feelbench
