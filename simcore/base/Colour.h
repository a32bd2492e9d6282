#pragma once

#include <algorithm>
#include <cstdint>

namespace feelbench {

/// sRGB, with straight alpha.
struct Colour {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    static constexpr Colour fromRgb(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb), 255};
    }

    constexpr std::uint32_t rgb() const { return static_cast<std::uint32_t>(r << 16 | g << 8 | b); }

    constexpr Colour shaded(float brightness) const {
        return {channel(r * brightness), channel(g * brightness), channel(b * brightness), a};
    }

    constexpr Colour withOpacity(float opacity) const { return {r, g, b, channel(255 * opacity)}; }

    constexpr Colour mixedWith(Colour other, float share) const {
        const auto mix = [share](float from, float to) { return channel(from + (to - from) * share); };
        return {mix(r, other.r), mix(g, other.g), mix(b, other.b), mix(a, other.a)};
    }

    bool operator==(const Colour&) const = default;

private:
    static constexpr std::uint8_t channel(float level) {
        return static_cast<std::uint8_t>(std::clamp(level, 0.0f, 255.0f));
    }
};

} // namespace feelbench
