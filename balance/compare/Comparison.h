#pragma once

#include "balance/report/Chart.h"
#include "balance/stats/Evenness.h"
#include "balance/stats/Hazard.h"
#include "balance/stats/LogRank.h"
#include "balance/stats/Statistic.h"
#include "balance/stats/Survival.h"
#include "simcore/run/Game.h"
#include "simcore/run/RunSample.h"

#include <map>

namespace feelbench {

/// Runs that are summarised as one.
struct RunGroup {
    enum class Role {
        Compared,
        Aside,   ///< Drawn faintly, and in no verdict.
        History, ///< Only in the chart of revisions.
    };

    chart::Pen pen;
    std::vector<RunSample> runs;
    Role role = Role::Compared;
    std::string preset{};
    std::optional<std::string> revision{};       ///< None for edited runs, which belong to no revision.
    std::map<std::string, std::string> values{}; ///< As text by key, where they are known.
};

/// The runs that a question is about, and what was left out on the way.
struct Selection {
    const Game* game = nullptr;
    std::string player{};           ///< As a reader should see it: "the casual bot".
    std::vector<RunGroup> groups{}; ///< The first that is compared is the baseline. None is empty.
    std::vector<std::string> outcomeNames{};
    std::optional<std::uint16_t> onlyCause{}; ///< If set, other deaths count as censored.
    std::vector<std::string> notes{};

    bool countsAsDeath(const RunSample& run) const { return run.died && passesCause(run); }
    bool passesCause(const RunSample& run) const { return !onlyCause || run.outcome == *onlyCause; }
    std::string labelOf(std::uint16_t outcome) const { return game->info().labelOf(outcomeNames[outcome]); }
};

struct GroupSummary {
    std::int64_t deaths = 0;
    std::int64_t people = 0;  ///< Those who are known by name…
    std::int64_t retries = 0; ///< …and their runs after the first.
    double knownUntil = 0;
    double stoppedAt = kUnlimited; ///< The shortest time limit that any run reached.
    SurvivalCurve survival;
    std::vector<HazardPoint> hazard;
    Estimate restrictedMean;
    std::optional<Estimate> meanScore;
    std::vector<Estimate> incidence; ///< By outcome, at the horizon.
    std::vector<double> timeLost;    ///< By outcome.
    TallyTotals tally;
};

/// One group against the baseline.
struct Contrast {
    enum class Finding { TooFew, Unclear, Alike, Differs };

    static constexpr double kNegligible = 0.05; ///< Of the baseline's figure.

    std::size_t group = 0;
    Finding finding = Finding::TooFew;
    Statistic::Difference time; ///< In restricted mean. The intervals of all contrasts hold together.
    std::optional<Statistic::Difference> score;
    bool isOfScore = false; ///< The finding and its p are about the score, and not the time.
    double correctedP = 1;
    std::optional<std::uint16_t> mainCause; ///< The one that accounts for over half of the difference.
    std::int64_t moreNeeded = 0;            ///< For each of the two, if there is no answer yet.
    bool needsPeople = false;               ///< More people, that is, rather than more runs.

    const Statistic::Difference& judged() const { return isOfScore && score ? *score : time; }
};

struct Comparison : Selection {
    double horizon = 0;                  ///< s
    std::vector<GroupSummary> summaries; ///< One for each group.
    std::vector<std::size_t> compared;   ///< Indices of groups, the baseline first.
    std::vector<Contrast> contrasts;
    std::optional<LogRank> logRank;

    /// Those that some group has died of, and the game's own.
    std::vector<std::uint16_t> causes() const;

    /// Whether every run of the group was still going at the horizon, or cut short before it.
    bool hasNoEndings(std::size_t group) const;
};

/// Without a horizon, it takes the longest at which the survival of every sizeable group is known.
/// The notes gain what `caveatsOn` has to say.
Comparison compare(Selection selection, std::optional<double> horizon = {});

} // namespace feelbench
