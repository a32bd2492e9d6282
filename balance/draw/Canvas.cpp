#include "balance/draw/Canvas.h"

#include <array>
#include <cmath>

namespace feelbench::chart {
namespace {

double luminanceOf(Colour colour) {
    const auto linear = [](std::uint8_t channel) {
        const double level = channel / 255.0;
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b);
}

bool isLight(Colour colour) {
    return contrastOf(colour, Style{}.text) > contrastOf(colour, Colour{});
}

} // namespace

double contrastOf(Colour a, Colour b) {
    const double ratio = (luminanceOf(a) + 0.05) / (luminanceOf(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

Colour textOn(Colour ground) {
    return isLight(ground) ? Style{}.text : Colour{};
}

Pen Style::legible(Pen pen) const {
    constexpr int kMostSteps = 40;
    constexpr float kStep = 0.04f;
    // On light paper, more would turn the palette's orange and yellow into the same brown.
    const bool isOnLight = isLight(paper);
    const double enough = isOnLight ? 2.2 : 3;
    for (int step = 0; step < kMostSteps && contrastOf(pen.colour, paper) < enough; ++step)
        pen.colour = isOnLight ? pen.colour.shaded(1 - kStep) : pen.colour.mixedWith({}, kStep);
    return pen;
}

Colour Style::heat(float share) const {
    constexpr std::array<std::uint32_t, 5> kRamp{0x25235C, 0x5A3591, 0xA8558C, 0xEC9A5E, 0xFCE98A};
    const float place = std::clamp(isLight(paper) ? 1 - share : share, 0.0f, 1.0f) * (kRamp.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), kRamp.size() - 2);
    return Colour::fromRgb(kRamp[stop])
        .mixedWith(Colour::fromRgb(kRamp[stop + 1]), place - static_cast<float>(stop));
}

} // namespace feelbench::chart
