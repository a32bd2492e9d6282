#pragma once

#include "balance/compare/Tags.h"
#include "balance/stats/Crossing.h"
#include "balance/stats/Evenness.h"
#include "balance/stats/Hazard.h"
#include "balance/stats/Interaction.h"
#include "balance/stats/LogRank.h"

namespace feelbench {

/// How to compare the runs, once they are chosen.
struct CompareOptions {
    std::optional<double> horizon{}; ///< s. `kUnlimited` means the longest that the runs allow.
    Weighing weighing = Weighing::ByPerson;
    std::string metric{};  ///< What to judge by, if not what the game is judged by.
    std::string splitBy{}; ///< A tag. Without one, those with few values are screened.
    double change = 0.1;   ///< The share of the baseline's figure that a new test should be able to see.

    bool operator==(const CompareOptions&) const = default;
};

/// What verdicts rest on: the restricted mean, the mean score, or the mean of a `RunMetric`.
enum class JudgedBy { Time, Score, Metric };

/// Something of each basis, where the runs have one.
template <class Figure>
struct ByBasis {
    std::optional<Figure> time{};
    std::optional<Figure> score{};
    std::optional<Figure> metric{};

    const std::optional<Figure>& operator[](JudgedBy basis) const {
        return basis == JudgedBy::Time ? time : basis == JudgedBy::Score ? score : metric;
    }
};

struct GroupSummary {
    std::int64_t runs = 0;
    std::int64_t deaths = 0;
    std::int64_t people = 0;     ///< Those who are known by name…
    std::int64_t retries = 0;    ///< …and their runs after the first.
    std::int64_t judgedRuns = 0; ///< Those that have the figure that verdicts rest on.
    ByBasis<Estimate> mean;
    bool hasEndings = false; ///< Up to the horizon.
    double meanHoldsUntil = 0;
    double stoppedAt = kUnlimited; ///< The shortest time limit that any run reached.
    SurvivalCurve survival;
    std::vector<HazardPoint> hazard;
    std::vector<Estimate> incidence; ///< By outcome, at the horizon.
    std::vector<double> deathRates;  ///< By outcome.
    TallyTotals tally;
    std::shared_ptr<const Clusters> clusters; ///< They give each run's weight.
};

/// One group against the baseline.
struct Contrast {
    enum class Finding { TooFew, Unclear, Alike, Differs };

    struct Cause {
        std::uint16_t outcome = 0;
        double share = 0; ///< Of the death rate that the harder of the two adds.
    };

    static constexpr double kNegligible = 0.05; ///< Of the baseline's figure.

    std::size_t group = 0;
    Finding finding = Finding::TooFew;
    ByBasis<Statistic::Difference> difference; ///< The intervals of all contrasts hold together.
    double correctedP = 1;
    std::optional<Cause> mainCause;
    std::optional<Crossing> crossing;
    std::int64_t moreNeeded = 0; ///< For each of the two, if there is no answer yet.
    bool needsPeople = false;    ///< More people, that is, rather than more runs.
};

/// The groups' figures and differences, over all their runs or over a segment's.
struct Results {
    double horizon = 0;                  ///< s
    std::vector<GroupSummary> summaries; ///< One for each group.
    std::vector<Contrast> contrasts;     ///< One for each that is compared, after the baseline.
};

struct Segment : Results {
    std::optional<std::string> value; ///< None for the runs that lack the tag.
};

/// The comparison for each value of a tag.
struct Split {
    Tag tag;                    ///< Its values are those of the segments.
    bool isExploratory = false; ///< Nobody asked for it.
    std::vector<Segment> segments{};

    /// For each contrast that two segments can judge. Their p is corrected: by Holm's method, or if it is
    /// exploratory, to a false discovery rate among all the tags that were screened.
    std::vector<std::optional<Interaction>> interactions{};

    /// Whether that contrast's effect depends on the tag.
    bool matters(std::size_t contrast) const {
        return interactions[contrast] && interactions[contrast]->p < (isExploratory ? 0.1 : 0.05);
    }
};

/// Whether a group's people come back, and whether they learn.
struct Habits {
    /// The first attempt of each band. Fewer people get to the later ones, so those are wider.
    static constexpr std::array<std::uint32_t, 7> kBandStarts{1, 2, 3, 4, 6, 11, 21};

    static std::size_t bandOf(std::uint32_t attempt) {
        return std::ranges::upper_bound(kBandStarts, attempt) - kBandStarts.begin() - 1;
    }

    struct Return {
        int day = 0;
        std::int64_t people = 0; ///< Those who started long enough before the log's end.
        Estimate share;
    };

    struct Attempts {
        std::size_t band = 0;
        std::int64_t people = 0;
        Estimate mean; ///< Of what verdicts rest on.
    };

    std::optional<Estimate> runsEach;
    std::optional<Estimate> retryRate;
    std::vector<Return> returns;
    std::vector<Attempts> byAttempt;
    std::optional<Estimate> learning; ///< The change from the earlier half of people's attempts to the later.
    bool differsInRunsEach = false;   ///< From the baseline, beyond chance.
};

struct Rank {
    std::size_t group = 0;
    bool isClearlyAbove = false; ///< The one before it.
};

/// What each preset of a new test needs, to see `CompareOptions::change`.
struct SampleSize {
    std::int64_t count = 0;
    bool isOfPeople = false;
};

struct Comparison : Selection, Results {
    CompareOptions options;
    JudgedBy basis = JudgedBy::Time;
    std::optional<RunMetric> metric;
    bool hasTimes = true;              ///< Every compared group has runs with a duration.
    std::vector<std::size_t> compared; ///< Indices of groups, the baseline first.
    std::optional<LogRank> logRank;
    std::vector<Rank> ranking; ///< From the lowest figure up, of the groups with enough runs.
    std::optional<SampleSize> sampleSize;
    std::vector<Split> splits;                 ///< The one that was asked for, or those that screening found.
    std::vector<std::optional<Habits>> habits; ///< One for each group, where its people are known.

    const std::string& nameOf(std::size_t group) const { return groups[group].pen.name; }

    /// Those that some group has died of, and the game's own.
    std::vector<std::uint16_t> causes() const;
};

/// The notes gain what `caveatsOn` has to say. Throws TagError if the options name what the runs lack.
Comparison compare(Selection selection, CompareOptions options = {});

} // namespace feelbench
