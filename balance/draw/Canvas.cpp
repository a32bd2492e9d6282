#include "balance/draw/Canvas.h"

#include <array>

namespace feelbench::chart {
namespace {

float lumaOf(Colour colour) {
    return (0.2126f * colour.r + 0.7152f * colour.g + 0.0722f * colour.b) / 255;
}

bool isLight(Colour colour) {
    return lumaOf(colour) > 0.5f;
}

} // namespace

Pen Ink::legible(Pen pen) const {
    constexpr float kPalest = 0.68f;
    if (const float luma = lumaOf(pen.colour); isLight(paper) && luma > kPalest)
        pen.colour = pen.colour.shaded(kPalest / luma);
    return pen;
}

Colour Ink::heat(float share) const {
    constexpr std::array<std::uint32_t, 5> kRamp{0x25235C, 0x5A3591, 0xA8558C, 0xEC9A5E, 0xFCE98A};
    const float place = std::clamp(isLight(paper) ? 1 - share : share, 0.0f, 1.0f) * (kRamp.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), kRamp.size() - 2);
    return Colour::fromRgb(kRamp[stop])
        .mixedWith(Colour::fromRgb(kRamp[stop + 1]), place - static_cast<float>(stop));
}

} // namespace feelbench::chart
