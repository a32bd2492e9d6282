#pragma once

#include "simcore/run/Feel.h"

namespace feelbench::tunnel {

/// How a set of values handles, measured by driving the real simulation without items.
struct FeelFigures {
    static std::vector<Quantity> quantities();
    static FeelFigures measure(const Values& values);

    /// In the order of `quantities`.
    Figures listed() const {
        return {response, laneCrossing, drift, cameraSettling, airborne, roughness, warning};
    }

    std::optional<double> response;       ///< s
    std::optional<double> laneCrossing;   ///< s
    std::optional<double> drift;          ///< m
    std::optional<double> cameraSettling; ///< s
    std::optional<double> airborne;       ///< %
    std::optional<double> roughness;      ///< m/s²
    double warning = 0;                   ///< s
};

} // namespace feelbench::tunnel
