#pragma once

#include <span>
#include <vector>

namespace feelbench {

/// What happened in a stretch of time, with runs counted by their weight.
struct Exposure {
    double seconds = 0; ///< Played.
    double deaths = 0;
    double variance = 0; ///< Of `deaths`.
};

/// The edges between bins at which the death rate at least doubles or halves, beyond chance, in order. Each
/// is judged by up to `reach` bins on either side.
std::vector<int> hazardJumps(std::span<const Exposure> bins, int reach);

} // namespace feelbench
