#pragma once

#include "balance/tune/Problem.h"

namespace feelbench::tune {

/// A search uses no more than the first so many seeds, and its confirmation only later ones.
inline constexpr std::int64_t kSearchSeeds = 20'000;

struct Found {
    Reading last;      ///< The last reading that the search trusted.
    Point point;       ///< Its answer, or the nearest miss: there, or a small correction away.
    bool startMayDo{}; ///< The goals seem to be met without any change.
};

/// Told where the search stands after each step: its best reading, and the point that it would answer now.
using StepListener = std::function<void(const Reading& best, const Point& answer)>;

/// Looks for the point nearest to the start that meets the goals. It is a trust-region response-surface
/// method on common seeds, whose samples grow as it closes in. Throws InputError if no point is possible.
Found search(const Problem& problem, const StepListener& stepped = {});

struct Confirmation {
    Reading reading;
    Goal::Verdict verdict = Goal::Verdict::Unsure; ///< The worst of any goal.
};

/// Measures the answer on seeds that the search has not seen, or the start if that turns out to be enough.
Confirmation confirm(const Problem& problem, const Found& found);

} // namespace feelbench::tune
