#include "app/core/UsualTarget.h"

#include "app/core/Simulate.h"
#include "balance/Terms.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

#include <map>
#include <mutex>

namespace feelbench {
namespace {

constexpr const char* kPlayer = "casual";

double usualValue(const Game& game, const Measure& measure) {
    constexpr double kUsualSurvival = 45;
    constexpr std::int64_t kRuns = 16;
    constexpr double kShareOfFigure = 0.8;
    if (isAboutSurvival(game.info()) && measure.isTime())
        return kUsualSurvival;
    const std::vector<Bot> bots = humanLikeBots();
    const BatchRequest request{.preset = {&game, "", Values(game.schema())},
                               .runs = kRuns,
                               .bot = *std::ranges::find(bots, kPlayer, &Bot::name)};
    const double value = kShareOfFigure * measure.of(simulate(request)).value;
    return parseNumber(fmt::format("{:.2g}", value)).value_or(value);
}

} // namespace

Requirement usualTarget(const Game& game) {
    static std::mutex mutex;
    static std::map<std::string, double> valueByGame;
    const Measure measure = Measure::offeredBy(game.info()).front();
    const std::scoped_lock lock(mutex);
    auto known = valueByGame.find(game.info().id);
    if (known == valueByGame.end())
        known = valueByGame.emplace(game.info().id, usualValue(game, measure)).first;
    return {kPlayer, measure, Requirement::Relation::Equal, known->second};
}

} // namespace feelbench
