#include "simcore/params/Schema.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <algorithm>

namespace feelbench {

Param& Schema::add(Param param) {
    byKey_.try_emplace(lowerCase(param.key), params_.size());
    return params_.emplace_back(std::move(param));
}

std::optional<std::size_t> Schema::find(std::string_view key) const {
    const auto found = byKey_.find(lowerCase(key));
    return found == byKey_.end() ? std::nullopt : std::optional(found->second);
}

std::size_t Schema::indexOf(std::string_view key) const {
    if (const auto index = find(key))
        return *index;
    throw InputError(describeUnknown(key));
}

std::string Schema::describeUnknown(std::string_view key) const {
    if (params_.empty())
        return localised("there is no parameter {}; the game has none", inQuotes(key));
    const std::string_view typed = key.substr(0, 80);
    // People often leave out the "world." of "world.perlinScale".
    const auto distance = [typed](std::string_view known) {
        return std::min({editDistance(typed, known), editDistance(typed, known.substr(known.find('.') + 1)),
                         editDistance(typed, known.substr(known.rfind('.') + 1))});
    };
    std::vector<std::size_t> distances;
    for (const Param& param : params_)
        distances.push_back(distance(param.key));
    return localised("there is no parameter {}; the nearest is {}", inQuotes(key),
                     params_[std::ranges::min_element(distances) - distances.begin()].key);
}

void Schema::checkRules(const Values& values) const {
    for (const Rule& rule : rules_)
        rule(values);
}

} // namespace feelbench
