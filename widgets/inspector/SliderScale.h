#pragma once

#include "simcore/params/Param.h"

#include <algorithm>
#include <cmath>

namespace feelbench {

/// Where a value lies on its slider, from 0 to 1.
inline double sliderShareOf(const Param& param, double value) {
    const auto [low, high] = param.slider;
    value = std::clamp(value, low, high);
    return param.logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
}

/// The value at a place on the slider, rounded to as few digits as the slider can tell apart.
inline double sliderValueAt(const Param& param, double share) {
    const auto [low, high] = param.slider;
    if (share <= 0 || share >= 1)
        return share <= 0 ? low : high;
    const double exact = param.logarithmic ? low * std::pow(high / low, share) : low + (high - low) * share;
    const double finest = param.logarithmic ? exact / 10 : (high - low) / 40;
    const double step =
        std::max(std::pow(10, std::floor(std::log10(finest))), param.type == ParamType::Int ? 1.0 : 0.0);
    return param.checked(std::clamp(std::round(exact / step) * step, low, high));
}

} // namespace feelbench
