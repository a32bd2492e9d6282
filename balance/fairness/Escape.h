#pragma once

#include "simcore/run/GameDescription.h"
#include "simcore/run/RunRecord.h"

#include <stop_token>

namespace feelbench::fairness {

/// How to look for an escape.
struct Search {
    struct Pass {
        double hold; ///< Seconds for which each input is held.
        float grain; ///< As DangerSource::situationOf takes it.
    };

    double reactionTime = 0; ///< s

    /// Seconds past the death that an escape must last, so that putting a crash off does not count.
    double margin = 3;

    /// Most escapes are easy, so the fine pass is only for when the coarse one finds none.
    std::vector<Pass> passes{{0.2, 1}, {0.08, 0.4f}};

    std::int64_t mostSteps = 1'500'000; ///< In each pass.
};

struct Finding {
    GameTime seenAt{}; ///< When the danger came into view, or the death if it never did.
    GameTime diedAt{};

    /// The same run up to one reaction time after `seenAt`, and alive at the end of the margin.
    /// A plain replay has confirmed it.
    std::optional<RunRecord> escape{};

    bool cutShort = false; ///< None was found, but the last pass ended with inputs still to try.
    std::int64_t steps = 0;

    double warning() const { return toSeconds(diedAt - seenAt); }
};

/// Throws InputError if the game cannot be searched, or the run is no death or does not replay as recorded.
Finding findEscape(RunRecord death, const Search& search, const std::stop_token& stop = {});

} // namespace feelbench::fairness
