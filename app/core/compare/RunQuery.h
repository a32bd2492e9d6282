#pragma once

#include "balance/compare/Comparison.h"
#include "telemetry/Samples.h"

namespace feelbench {

/// Runs with no date are in a period only if it has neither end.
struct Period {
    using Time = std::chrono::sys_time<std::chrono::milliseconds>;

    std::optional<Time> since;
    std::optional<Time> before;

    bool holds(const RunSample& run) const {
        const Time time{std::chrono::milliseconds(run.startedAt)};
        return run.startedAt == RunSample::kNoDate
                   ? !since && !before
                   : time >= since.value_or(time) && (!before || time < *before);
    }

    bool operator==(const Period&) const = default;
};

/// Which runs to compare. Revisions, players, bots' values and rules are never pooled unless it says so.
struct RunQuery {
    struct Subject {
        std::string preset;
        std::optional<std::string> revision; ///< Without one, it means the one that was played last.
        Colour colour;

        bool operator==(const Subject&) const = default;
    };

    struct Filter {
        std::string player{}; ///< Empty pools them all.
        std::string cause{};  ///< If set, other deaths count as censored.
        Period period{};
        bool everyRevision = false; ///< Compares all the revisions of each subject, each as a group.
        bool withEdited = false;
        bool withUnattended = false;
        std::uint32_t firstAttempts = 0; ///< How many of each person's count, or 0 for all.

        /// Tags' names and values. A run must have one of the values of each name.
        std::vector<std::pair<std::string, std::string>> tags{};

        bool operator==(const Filter&) const = default;
    };

    const GameDescription* game = nullptr;
    std::vector<Subject> subjects{}; ///< The baseline first.
    Filter filter{};
    std::map<std::string, std::string>
        botIdentities{}; ///< By name. A bot that is here must have these values.
    bool withAsides =
        false; ///< Adds each preset's edited runs, and the last of its other revisions, faintly.

    bool operator==(const RunQuery&) const = default;
};

/// `stored` are the series of the query's game. Throws TagError for a tag or value that no run has.
Selection selectRuns(Database& database, std::span<const StoredSeries> stored, const RunQuery& query);

} // namespace feelbench
