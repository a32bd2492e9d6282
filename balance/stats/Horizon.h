#pragma once

#include "balance/stats/Cohort.h"

/// The time up to which cohorts' means are compared.
namespace feelbench {

/// With fewer, intervals that rest on a normal approximation are not to be trusted.
inline constexpr std::size_t kFewestRuns = 10;
inline constexpr std::size_t kFewestPeople = 5;

/// How far the cohort's mean can be taken before it rests on a guess, or on a few runs that stand for many.
double meanHoldsUntil(const Cohort& cohort);

/// The longest at which some cohort has enough runs at risk, and the mean of every sizeable one holds.
double usualHorizon(std::span<const Cohort* const> cohorts);

/// The longest at which the survival of every sizeable cohort is known, from however few runs.
double longestHorizon(std::span<const Cohort* const> cohorts);

} // namespace feelbench
