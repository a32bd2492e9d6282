#pragma once

#include <array>

namespace feelbench::tunnel {

class Terrain;
struct WallPoint;

/// How many times likelier each kind of item is at a place. 0 forbids it.
struct SpawnFactors {
    float obstacles = 1;
    float gates = 1;

    bool operator==(const SpawnFactors&) const = default;
};

/// The shape of the ground along the tunnel at a vertex, from its rise and those of the rings either side.
struct Relief {
    float slope = 0;     ///< %, positive uphill.
    float curvature = 0; ///< The change of slope, in % a metre: positive in a dip, negative on a crest.
};

constexpr Relief reliefOf(float before, float here, float after, float ringSpacing) {
    return {100 * (after - before) / (2 * ringSpacing),
            100 * (after - 2 * here + before) / (ringSpacing * ringSpacing)};
}

/// Keys: spawnRules.count, and spawnRules.1.when, .is, .threshold, .reach, .obstacles and .gates.
struct SpawnRules {
    static constexpr int kMost = 4;

    enum class Measure { Slope, Curvature, Speed };
    enum class Side { Above, Below };

    struct Rule {
        Measure when = Measure::Curvature;
        Side is = Side::Below;
        float threshold = -2; ///< %, %/m or m/s
        float reach = 0;      ///< Metres past such ground for which the rule still acts.
        SpawnFactors factors;

        /// Whether the condition holds at the vertex nearest to `place`, or at one of the
        /// floor(reach / ring spacing) before it in its column. `speed` is in m/s.
        bool actsAt(const Terrain& terrain, const WallPoint& place, float speed) const;

        bool operator==(const Rule&) const = default;
    };

    int count = 0;
    std::array<Rule, kMost> rules{};

    /// The product over the rules that act there.
    SpawnFactors factorsAt(const Terrain& terrain, const WallPoint& place, float speed) const;

    /// No place gets more.
    SpawnFactors greatestFactors() const;

    bool operator==(const SpawnRules&) const = default;
};

} // namespace feelbench::tunnel
