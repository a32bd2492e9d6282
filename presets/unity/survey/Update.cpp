#include "presets/unity/survey/Update.h"

#include "simcore/base/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace feelbench::unity {
namespace {

/// Ways to know a field again, the surest first. Empty where one does not apply.
using Identity = std::string (*)(const ProjectParam&);
constexpr std::array<Identity, 4> kIdentities{
    [](const ProjectParam& one) {
        return one.guid.empty() ? ""
                                : fmt::format("{}\n{}\n{}", one.guid, one.place.component, one.place.field);
    },
    [](const ProjectParam& one) {
        return fmt::format("{}\n{}\n{}", one.place.file, one.place.component, one.place.field);
    },
    // Saving a scene in a newer Unity, or unpacking a prefab, gives new ids.
    [](const ProjectParam& one) {
        return fmt::format("{}\n{}\n{}\n{}", one.place.file, one.object, one.component, one.place.field);
    },
    [](const ProjectParam& one) {
        return fmt::format("{}\n{}\n{}", one.param.key, one.component, one.place.field);
    }};

/// Whether the offer can hold every value that presets may have for the parameter.
bool canSucceed(const Offer& offer, const ProjectParam& old) {
    return offer.param.type == old.param.type ||
           (offer.param.type == ParamType::Float && old.param.type == ParamType::Int);
}

/// Choices keep their places, and new ones follow. Returns the offer's value among them.
double mergeChoices(Offer& offer, const ProjectParam& old) {
    Param& param = offer.param;
    std::vector<std::string> choices = old.param.choices;
    std::vector<double> numbers(choices.size(), NAN);
    for (std::size_t index = 0; index < param.choices.size(); ++index) {
        const auto known = std::ranges::find(choices, lowerCase(param.choices[index]), lowerCase);
        if (known != choices.end()) {
            numbers[known - choices.begin()] = offer.numbers[index];
        } else {
            choices.push_back(param.choices[index]);
            numbers.push_back(offer.numbers[index]);
        }
    }
    const double number = offer.numberFor(offer.value);
    param.limits = param.slider = {0, static_cast<double>(choices.size() - 1)};
    param.choices = std::move(choices);
    offer.numbers = std::move(numbers);
    return offer.valueFor(number).value_or(0);
}

void succeed(Offer& offer, const ProjectParam& old) {
    Param& param = offer.param;
    const double value = param.type == ParamType::Choice ? mergeChoices(offer, old) : offer.value;
    const bool hasRange = param.slider == param.limits;
    if (!hasRange && old.param.slider.contains(value))
        param.slider = old.param.slider;
    param.limits = {std::min(param.limits.min, old.param.limits.min),
                    std::max(param.limits.max, old.param.limits.max)};
    param.key = old.param.key;
    param.defaultValue = old.param.defaultValue;
    offer.initial = offer.initial ? offer.initial : old.initial;
    offer.inheritedValues = old.inheritedValues;
    offer.follow(value, offer.isInherited);
    offer.isInGame = true;
    offer.isLeftOut = old.isLeftOut;
}

/// Takes those that it finds out of `waiting`.
void matchBy(Identity identityOf, std::vector<Offer>& offers, std::vector<const ProjectParam*>& waiting) {
    std::unordered_multimap<std::string, Offer*> open;
    for (Offer& offer : offers)
        if (!offer.isInGame)
            open.emplace(identityOf(offer), &offer);
    open.erase("");
    std::erase_if(waiting, [&](const ProjectParam* old) {
        const auto [first, last] = open.equal_range(identityOf(*old));
        if (first == last || std::next(first) != last || !canSucceed(*first->second, *old))
            return false;
        succeed(*first->second, *old);
        open.erase(first);
        return true;
    });
}

} // namespace

std::vector<ProjectParam> reconcile(Survey& survey, const GameFile& game) {
    std::vector<const ProjectParam*> waiting;
    std::unordered_set<std::string> keys;
    for (const ProjectParam& old : game.parameters) {
        waiting.push_back(&old);
        keys.insert(lowerCase(old.param.key));
    }
    // A running game knows a parameter only by its key, so nothing else may match it.
    const bool isAnnounced = !survey.offers.empty() && !survey.offers.front().announcedAs.empty();
    if (isAnnounced)
        matchBy([](const ProjectParam& one) { return one.announcedAs; }, survey.offers, waiting);
    for (const Identity identity : kIdentities)
        if (!waiting.empty() && !isAnnounced)
            matchBy(identity, survey.offers, waiting);

    for (Offer& offer : survey.offers) {
        const std::string wanted = offer.param.key;
        for (int copy = 2; !offer.isInGame && !keys.insert(lowerCase(offer.param.key)).second; ++copy)
            offer.param.key = fmt::format("{}-{}", wanted, copy);
    }

    std::vector<ProjectParam> gone;
    for (const ProjectParam* old : waiting)
        gone.emplace_back(*old).isGone = old->isGone || !survey.unread.contains(old->place.file);
    return gone;
}

} // namespace feelbench::unity
