#pragma once

#include "simcore/base/Draw.h"
#include "simcore/base/InputError.h"
#include "simcore/params/Values.h"
#include "simcore/run/Input.h"

#include <algorithm>
#include <cmath>

/// Random values and input for any game, from across the whole of their limits.
namespace feelbench::test {

/// Where between its limits a value is drawn.
enum class Spread { Uniform, Logarithmic, Corners, Slider, Mixed };

inline double anyValue(const Param& param, Spread spread, Draw draw) {
    const auto [min, max] = param.limits;
    const double share = draw.at(0).uniform();
    if (spread == Spread::Mixed)
        spread = static_cast<Spread>(draw.at(1).between(0, static_cast<float>(Spread::Mixed)));

    double value = std::lerp(min, max, share);
    if (spread == Spread::Slider) {
        value = std::lerp(param.slider.min, param.slider.max, std::clamp(2 * share - 0.5, 0.0, 1.0));
    } else if (spread == Spread::Logarithmic && max > 0) {
        const double least = min > 0 ? min : max * 1e-5;
        value = least * std::pow(max / least, share);
    } else if (spread == Spread::Corners) {
        // The first number past a limit of 0 gets by a test for zero, and is as bad to divide by.
        const double justOver = std::nextafter(static_cast<float>(min), HUGE_VALF);
        const double low = draw.at(2).oneIn(4) ? justOver : min;
        value = share < 0.5 ? low : max;
    }
    return param.type == ParamType::Float ? value : std::round(value);
}

/// `values` with about `share` of them drawn anew. They may not go together.
inline Values scrambled(Values values, float share, Spread spread, Draw draw) {
    for (std::size_t index = 0; index < values.size(); ++index)
        if (draw.at(index).at(-1).uniform() < share)
            values.set(index, anyValue(values.schema()[index], spread, draw.at(index)));
    return values;
}

/// Draws a few values anew, or a third, or all, until the game accepts them. It counts the refusals.
inline Values anyPlayableValues(const Values& base, Draw draw, int* refusals = nullptr) {
    const std::array shares{4 / static_cast<float>(base.size()), 0.33f, 1.0f};
    const float share = shares.at(static_cast<std::size_t>(draw.at(-1).between(0, 3)));
    const auto spread = static_cast<Spread>(draw.at(-2).between(0, static_cast<float>(Spread::Mixed) + 1));
    for (int attempt = 0;; ++attempt) {
        Values values = scrambled(base, share, spread, draw.at(attempt));
        try {
            values.checkRules();
            return values;
        } catch (const InputError&) {
            if (refusals != nullptr)
                ++*refusals;
        }
    }
}

/// Any buttons, and now and then the stick.
inline Input anyInput(Draw draw) {
    Input input;
    for (int button = 0; button <= static_cast<int>(Button::PointerRight); ++button)
        input.set(static_cast<Button>(button),
                  draw.at(button).oneIn(button == static_cast<int>(Button::Up) ? 1.5f : 5));
    if (draw.at(-1).oneIn(4)) {
        input.stickX = static_cast<std::int8_t>(std::floor(draw.at(-2).between(-128, 127.9f)));
        input.stickY = static_cast<std::int8_t>(std::floor(draw.at(-3).between(-128, 127.9f)));
    }
    return input;
}

/// What to paste after --set to see a failure again.
inline std::string describeChanges(const Values& values) {
    std::string text;
    for (const std::size_t index : values.differences(Values(values.schema())))
        text += values.schema()[index].key + "=" + values.text(index) + " ";
    return text;
}

} // namespace feelbench::test
