#pragma once

#include "simcore/run/Simulation.h"

#include <cstdint>
#include <limits>

namespace feelbench {

/// As much of a finished run as statistics need, small enough to hold a million of.
/// A number that an imported run lacks is NaN.
struct RunSample {
    static constexpr float kMissing = std::numeric_limits<float>::quiet_NaN();
    static constexpr std::int64_t kNoDate = std::numeric_limits<std::int64_t>::min();

    /// A bot's run that its seed would not give again has no kin: it has this plus its id.
    static constexpr std::int64_t kFirstLoneKin = std::int64_t{1} << 60;

    /// What a run can have in common with others.
    enum class Kinship : std::uint8_t { None, Person, Level };

    /// Where a run stands among all that its person played of the preset, whichever of them a filter keeps.
    struct Attempt {
        static constexpr int kLastDay = 30;

        std::uint32_t number = 0; ///< From 1, or 0 if the person is not known.
        std::uint32_t outOf = 0;
        std::uint32_t daysPlayed : kLastDay + 1 =
            0;                       ///< Only in the first: a bit for each 24 hours from its start.
        bool wasRetried : 1 = false; ///< The next began within five minutes, or at all if there are no dates.
    };

    std::int64_t id = 0; ///< In the database.
    double duration = 0; ///< s
    float distance = 0;
    float angle = 0;
    float score = 0;
    std::uint16_t outcome = 0; ///< An index into the outcome names that came with it.
    bool died = false;
    bool edited = false;
    std::int64_t kin = 0; ///< A hash of the person's name, or a bot's seed.
    float speed = 0;      ///< m/s
    Kinship kinship = Kinship::None;
    bool wasUnattended = false; ///< A person's run with no input at all.
    Tally tally{};
    std::uint32_t tagSet = 0; ///< Runs with the same tags may share one. 0 has no tags.
    Attempt attempt{};
    std::int64_t startedAt = kNoDate; ///< ms since 1970
};

} // namespace feelbench
