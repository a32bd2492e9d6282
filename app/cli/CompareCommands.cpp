#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "app/cli/Questions.h"
#include "app/cli/TallyOutput.h"
#include "balance/compare/Wording.h"
#include "balance/report/Report.h"
#include "presets/Files.h"
#include "simcore/base/InputError.h"
#include "telemetry/Database.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

struct CompareArguments : QuestionArguments {
    double horizon = 0; ///< s, or 0 for the longest that the data allow
};

struct ReportArguments : CompareArguments {
    std::string output;
};

void declare(Command& command, CompareArguments& arguments) {
    declareQuestion(command, arguments);
    command
        .number("--horizon SECONDS", arguments.horizon, {0.001, 1e9},
                "The time up to which means and causes count")
        .byDefault("the longest that the runs allow");
}

void declare(Command& command, ReportArguments& arguments) {
    declare(command, static_cast<CompareArguments&>(arguments));
    command.path("-o,--output FILE", arguments.output, "The HTML file to write").required();
}

Json jsonOf(const Estimate& estimate) {
    return {{"value", estimate.value},
            {"standardError", estimate.standardError},
            {"low", estimate.low},
            {"high", estimate.high}};
}

Json jsonAt(double time, const Estimate& estimate) {
    Json point{{"time", time}};
    point.update(jsonOf(estimate));
    return point;
}

Json jsonOfGroup(const Comparison& comparison, std::size_t index) {
    const RunGroup& group = comparison.groups[index];
    const GroupSummary& summary = comparison.summaries[index];
    Json json{{"name", group.pen.name},
              {"preset", group.preset},
              {"revision", orNull(group.revision)},
              {"runs", group.runs.size()},
              {"deaths", summary.deaths},
              {"people", summary.people},
              {"retries", summary.retries},
              {"medianSurvival", orNull(summary.survival.median())},
              {"medianLow", orNull(summary.survival.medianLow())},
              {"medianHigh", orNull(summary.survival.medianHigh())},
              {"restrictedMean", summary.restrictedMean.value},
              {"restrictedMeanError", summary.restrictedMean.standardError},
              {"restrictedMeanLow", summary.restrictedMean.low},
              {"restrictedMeanHigh", summary.restrictedMean.high},
              {"score", summary.meanScore ? jsonOf(*summary.meanScore) : Json()},
              {"incidence", Json::object()},
              {"survival", Json::array()},
              {"hazard", Json::array()}};
    addTally(json, comparison.game->info(), summary.tally);
    for (const std::uint16_t cause : comparison.causes())
        json["incidence"][comparison.outcomeNames[cause]] = jsonOf(summary.incidence[cause]);
    for (const SurvivalCurve::Step& step : summary.survival.steps)
        json["survival"].push_back(jsonAt(step.time, {step.value, step.standardError, step.low, step.high}));
    for (const HazardPoint& point : summary.hazard)
        json["hazard"].push_back(jsonAt(point.time, point.rate));
    return json;
}

Json jsonOf(const Comparison& comparison) {
    const auto& test = comparison.logRank;
    Json json{{"horizon", comparison.horizon},
              {"groups", Json::array()},
              {"logRank", test ? Json{{"chiSquare", test->chiSquare},
                                      {"p", test->p},
                                      {"freedom", test->freedom},
                                      {"robust", test->isRobust}}
                               : Json()},
              {"differences", Json::array()},
              {"notes", comparison.notes}};
    for (const std::size_t index : comparison.compared)
        json["groups"].push_back(jsonOfGroup(comparison, index));
    for (const Contrast& contrast : comparison.contrasts) {
        constexpr std::array kFindings{"tooFew", "unclear", "alike", "differs"};
        json["differences"].push_back(
            {{"name", comparison.groups[contrast.group].pen.name},
             {"baseline", comparison.groups[comparison.compared[0]].pen.name},
             {"finding", kFindings.at(static_cast<std::size_t>(contrast.finding))},
             {"restrictedMean", jsonOf(contrast.time.estimate)},
             {"score", contrast.score ? jsonOf(contrast.score->estimate) : Json()},
             {"judgedBy", contrast.isOfScore ? "score" : "restrictedMean"},
             {"p", contrast.correctedP},
             {"paired", contrast.time.isPaired},
             {contrast.needsPeople ? "morePeople" : "moreRuns", contrast.moreNeeded},
             {"verdict", verdictOn(comparison, contrast)}});
    }
    return json;
}

/// One comparison for each player that the arguments leave open and that has such runs.
std::vector<Comparison> answer(const CompareArguments& arguments, bool mayBeSeveral) {
    Database database(pathFromText(arguments.database), Database::Access::Read);
    const std::vector<StoredSeries> stored = seriesAskedAbout(arguments, database);
    const std::vector<Question> questions = questionsOf(arguments, stored);
    if (questions.size() > 1 && !mayBeSeveral) {
        std::vector<std::string> players;
        std::ranges::transform(questions, std::back_inserter(players),
                               [](const Question& question) { return question.filter.player; });
        throw InputError(
            fmt::format("{}: these runs are of several players, who are never pooled. Choose one "
                        "with --player: {}",
                        arguments.database, fmt::join(players, ", ")));
    }

    std::vector<Comparison> comparisons;
    std::string why;
    for (const Question& question : questions) {
        Comparison comparison =
            compare(selectRuns(database, stored, question),
                    arguments.horizon > 0 ? std::optional(arguments.horizon) : std::nullopt);
        if (comparison.compared.empty())
            why += fmt::format(" {}", fmt::join(comparison.notes, " "));
        else
            comparisons.push_back(std::move(comparison));
    }
    if (comparisons.empty())
        throw InputError(fmt::format("{}: there are no runs to compare.{}", arguments.database, why));
    return comparisons;
}

int run(const CompareArguments& arguments) {
    const Comparison comparison = std::move(answer(arguments, false).front());
    if (arguments.json) {
        std::ranges::for_each(comparison.notes, warn);
        print(jsonOf(comparison));
        return kDone;
    }
    fmt::print("{}\n\n", fmt::join(verdicts(comparison), "\n"));
    print(summaryTable(comparison));
    fmt::print("\n{}\n", fmt::join(smallPrint(comparison), "\n"));
    if (const TextTable differences = differenceTable(comparison); !differences.empty()) {
        fmt::print("\n");
        print(differences);
    }
    return kDone;
}

int run(const ReportArguments& arguments) {
    checkNotTheDatabase(arguments.output, arguments.database);
    writeFileAtomically(pathFromText(arguments.output), htmlReport(answer(arguments, true)));
    if (arguments.json)
        print(Json{{"file", arguments.output}});
    else
        print(Table{{"Wrote", arguments.output}});
    return kDone;
}

} // namespace

Command compareCommand() {
    return makeCommand<CompareArguments>(
        {"compare", "Say how presets differ in their recorded runs",
         "Measures each preset against the first, and prints the verdicts, a summary and the parameters that "
         "differ. Players are never pooled: if the runs are of several, it asks for `--player`."},
        declare, run);
}

Command reportCommand() {
    return makeCommand<ReportArguments>(
        {"report", "Write a comparison as one HTML file",
         "It has the verdicts, tables and charts of `compare`, and their method, with no scripts and no "
         "links. Without `--player`, each player gets a section."},
        declare, run);
}

} // namespace feelbench::cli
