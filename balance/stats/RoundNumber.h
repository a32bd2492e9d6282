#pragma once

#include <cmath>
#include <initializer_list>

namespace feelbench {

/// The least round number that is no less than `value`, or 0 if that is not positive. A round number is a
/// power of ten times one of `multiples`, which rise from 1 and stay under 10.
inline double roundedUp(double value, std::initializer_list<double> multiples = {1, 2, 5}) {
    if (value <= 0)
        return 0;
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double multiple : multiples)
        if (multiple * decade >= value)
            return multiple * decade;
    return 10 * decade;
}

} // namespace feelbench
