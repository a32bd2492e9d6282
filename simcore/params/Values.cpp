#include "simcore/params/Values.h"

#include "simcore/base/Hash.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace feelbench {

Values::Values(const Schema& schema) : schema_(&schema) {
    values_.reserve(schema.size());
    for (const Param& param : schema)
        values_.push_back(param.defaultValue);
}

bool Values::inUse(std::size_t index) const {
    return std::ranges::all_of((*schema_)[index].usedWhen, [this](const Prerequisite& need) {
        return need.range.contains(get(need.key));
    });
}

void Values::setText(std::string_view key, std::string_view text) {
    const std::size_t index = schema_->indexOf(key);
    values_[index] = (*schema_)[index].parse(text);
}

Values Values::with(std::span<const std::string> assignments) const {
    Values changed = *this;
    for (const std::string_view assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string_view::npos)
            throw InputError(localised("{} must have the form KEY=VALUE", inQuotes(assignment)));
        changed.setText(trimmed(assignment.substr(0, equals)), assignment.substr(equals + 1));
    }
    changed.checkRules();
    return changed;
}

std::vector<std::size_t> Values::differences(const Values& other) const {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < size(); ++index)
        if (values_[index] != other.values_[index])
            indices.push_back(index);
    return indices;
}

std::string Values::gameplayChanges() const {
    std::vector<std::string> lines;
    for (const std::size_t index : differences(Values(*schema_)))
        if (const Param& param = (*schema_)[index]; param.affects == Affects::Gameplay)
            lines.push_back(fmt::format("{}={}\n", param.key, text(index)));
    std::ranges::sort(lines); // so that declarations can be reordered
    return fmt::format("{}", fmt::join(lines, ""));
}

std::string Values::revision() const {
    constexpr std::size_t kDigits = 12;
    return toHex(hashText(gameplayChanges())).substr(0, kDigits);
}

} // namespace feelbench
