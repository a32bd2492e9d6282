#pragma once

#include "simcore/run/Simulation.h"

/// A tally as the run table keeps it: a byte for each kind, the first lowest.
namespace feelbench {

inline std::int64_t packTally(const Tally& tally) {
    std::uint64_t packed = 0;
    for (std::size_t kind = 0; kind < tally.size(); ++kind)
        packed |= std::uint64_t{tally[kind]} << (8 * kind);
    return static_cast<std::int64_t>(packed);
}

inline Tally unpackTally(std::int64_t packed) {
    Tally tally{};
    for (std::size_t kind = 0; kind < tally.size(); ++kind)
        tally[kind] = static_cast<std::uint8_t>(packed >> (8 * kind));
    return tally;
}

} // namespace feelbench
