#include "app/cli/ComparisonJson.h"

#include "app/cli/BatchOutput.h"
#include "balance/compare/Findings.h"
#include "balance/compare/Wording.h"

namespace feelbench::cli {
namespace {

Json jsonOf(const std::optional<Estimate>& estimate) {
    if (!estimate)
        return {};
    return {{"value", estimate->value},
            {"standardError", estimate->standardError},
            {"low", estimate->low},
            {"high", estimate->high}};
}

Json jsonOf(const std::optional<Statistic::Difference>& difference) {
    return difference ? jsonOf(difference->estimate) : Json();
}

/// An estimate, after the fields that say what it is of.
Json jsonAt(Json place, const Estimate& estimate) {
    place.update(jsonOf(estimate));
    return place;
}

Json jsonOfGroup(const Comparison& comparison, const Results& results, std::size_t index) {
    const RunGroup& group = comparison.groups[index];
    const GroupSummary& summary = results.summaries[index];
    const auto ofMean = [&](double Estimate::*part) {
        return summary.mean.time ? Json(*summary.mean.time.*part) : Json();
    };
    Json json{{"name", group.pen.name},
              {"preset", group.preset},
              {"revision", orNull(group.revision)},
              {"runs", summary.runs},
              {"deaths", summary.deaths},
              {"people", summary.people},
              {"retries", summary.retries},
              {"medianSurvival", orNull(summary.survival.median())},
              {"medianLow", orNull(summary.survival.medianLow())},
              {"medianHigh", orNull(summary.survival.medianHigh())},
              {"restrictedMean", ofMean(&Estimate::value)},
              {"restrictedMeanError", ofMean(&Estimate::standardError)},
              {"restrictedMeanLow", ofMean(&Estimate::low)},
              {"restrictedMeanHigh", ofMean(&Estimate::high)},
              {"score", jsonOf(summary.mean.score)},
              {"metric", jsonOf(summary.mean.metric)},
              {"incidence", Json::object()}};
    if (summary.mean.time && !summary.incidence.empty())
        for (const std::uint16_t cause : comparison.causes())
            json["incidence"][comparison.outcomeNames[cause]] = jsonOf(summary.incidence[cause]);
    return json;
}

void addCurves(Json& group, const GroupSummary& summary) {
    Json& survival = group["survival"] = Json::array();
    for (const SurvivalCurve::Step& step : summary.survival.steps)
        survival.push_back(
            jsonAt({{"time", step.time}}, {step.value, step.standardError, step.low, step.high}));
    Json& hazard = group["hazard"] = Json::array();
    for (const HazardPoint& point : summary.hazard)
        hazard.push_back(jsonAt({{"time", point.time}}, point.rate));
}

Json jsonOf(const Habits& habits) {
    Json json{{"runsEach", jsonOf(habits.runsEach)},
              {"retryRate", jsonOf(habits.retryRate)},
              {"learning", jsonOf(habits.learning)},
              {"returnByDay", Json::array()},
              {"byAttempt", Json::array()}};
    for (const auto& [day, people, share] : habits.returns)
        json["returnByDay"].push_back(jsonAt({{"day", day}, {"people", people}}, share));
    for (const auto& [band, people, mean] : habits.byAttempt) {
        const Json last =
            band + 1 < Habits::kBandStarts.size() ? Json(Habits::kBandStarts.at(band + 1) - 1) : Json();
        json["byAttempt"].push_back(
            jsonAt({{"first", Habits::kBandStarts.at(band)}, {"last", last}, {"people", people}}, mean));
    }
    return json;
}

Json jsonOfDifferences(const Comparison& comparison, const Results& results) {
    constexpr std::array kFindings{"tooFew", "unclear", "alike", "differs"};
    constexpr std::array kBases{"restrictedMean", "score", "metric"};
    Json differences = Json::array();
    for (const Contrast& contrast : results.contrasts) {
        const auto& judged = contrast.difference[comparison.basis];
        const auto& cause = contrast.mainCause;
        const auto& crossing = contrast.crossing;
        differences.push_back(
            {{"name", comparison.nameOf(contrast.group)},
             {"baseline", comparison.nameOf(comparison.compared[0])},
             {"finding", kFindings.at(static_cast<std::size_t>(contrast.finding))},
             {"restrictedMean", jsonOf(contrast.difference.time)},
             {"score", jsonOf(contrast.difference.score)},
             {"metric", jsonOf(contrast.difference.metric)},
             {"judgedBy", kBases.at(static_cast<std::size_t>(comparison.basis))},
             {"change", judged ? jsonOf(judged->change) : Json()},
             {"p", contrast.correctedP},
             {"paired", judged && judged->isPaired},
             {contrast.needsPeople ? "morePeople" : "moreRuns", contrast.moreNeeded},
             {"cause",
              cause ? Json{{"outcome", comparison.outcomeNames[cause->outcome]}, {"share", cause->share}}
                    : Json()},
             {"crossing",
              crossing ? Json{{"time", crossing->time}, {"saferFirst", crossing->isAboveFirst}} : Json()},
             {"verdict", verdictOn(comparison, results, contrast)}});
    }
    return differences;
}

Json jsonOfInteraction(const Split& split, const Comparison& comparison) {
    Json tests = Json::array();
    std::optional<double> least;
    for (std::size_t index = 0; index < split.interactions.size(); ++index) {
        if (const std::optional<Interaction>& test = split.interactions[index]) {
            least = std::min(least.value_or(1), test->p);
            tests.push_back({{"name", comparison.nameOf(comparison.contrasts[index].group)},
                             {"p", test->p},
                             {"scale", test->isOfRatios ? "ratio" : "difference"}});
        }
    }
    return {{"p", orNull(least)}, {"differences", tests}};
}

Json jsonOf(const Split& split, const Comparison& comparison) {
    Json segments = Json::array();
    for (const Segment& segment : split.segments) {
        Json groups = Json::array();
        for (const std::size_t index : comparison.compared)
            groups.push_back(jsonOfGroup(comparison, segment, index));
        segments.push_back({{"value", orNull(segment.value)},
                            {"horizon", segment.horizon},
                            {"groups", groups},
                            {"differences", jsonOfDifferences(comparison, segment)}});
    }
    return {{"by", split.tag.name},
            {"segments", segments},
            {"interaction", jsonOfInteraction(split, comparison)}};
}

} // namespace

Json jsonOfComparison(const Comparison& comparison) {
    const auto& test = comparison.logRank;
    const auto& size = comparison.sampleSize;
    Json json{{"headline", headlineOf(comparison)},
              {"horizon", comparison.hasTimes ? Json(comparison.horizon) : Json()},
              {"weigh", comparison.options.weighing == Weighing::ByPerson ? "people" : "runs"},
              {"metric", comparison.metric ? Json(comparison.metric->name) : Json()},
              {"groups", Json::array()},
              {"logRank", test ? Json{{"chiSquare", test->chiSquare},
                                      {"p", test->p},
                                      {"freedom", test->freedom},
                                      {"robust", test->isRobust}}
                               : Json()},
              {"differences", jsonOfDifferences(comparison, comparison)},
              {"ranking", Json::array()},
              {"sampleSize", size ? Json{{"change", comparison.options.change},
                                         {size->isOfPeople ? "people" : "runs", size->count}}
                                  : Json()},
              {"by", nullptr},
              {"segments", Json::array()},
              {"interaction", nullptr},
              {"exploratory", Json::array()},
              {"filters", comparison.filters},
              {"notes", notesOn(comparison)}};
    for (const std::size_t index : comparison.compared) {
        Json group = jsonOfGroup(comparison, comparison, index);
        addCurves(group, comparison.summaries[index]);
        addTally(group, comparison.game->info(), comparison.summaries[index].tally);
        group["habits"] = comparison.habits[index] ? jsonOf(*comparison.habits[index]) : Json();
        json["groups"].push_back(std::move(group));
    }
    for (const Rank& rank : comparison.ranking)
        json["ranking"].push_back(comparison.nameOf(rank.group));
    for (const Split& split : comparison.splits) {
        if (split.isExploratory)
            json["exploratory"].push_back(jsonOf(split, comparison));
        else
            json.update(jsonOf(split, comparison));
    }
    return json;
}

} // namespace feelbench::cli
