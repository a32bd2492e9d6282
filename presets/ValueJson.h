#pragma once

#include "simcore/params/Param.h"

#include <cmath>

/// Values as JSON. They are templates so that a caller can keep its members in order, or not.
namespace feelbench {

/// A choice or a colour is its text.
template <class Json>
Json valueAs(const Param& param, double value) {
    switch (param.type) {
    case ParamType::Float: return value;
    case ParamType::Int: return std::llround(value);
    case ParamType::Bool: return value != 0;
    default: return param.format(value);
    }
}

/// A whole one has no ".0".
template <class Json>
Json numberAs(double number) {
    const bool isWhole = number == std::trunc(number) && std::abs(number) < 1e15;
    return isWhole ? Json(std::llround(number)) : Json(number);
}

} // namespace feelbench
