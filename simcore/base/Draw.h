#pragma once

#include <cstdint>
#include <numbers>

namespace feelbench {

/// A random number with an address: `Draw(seed).at(piece).at(lane).at(Purpose::Gate).uniform()`.
///
/// Unlike the next value of a stream, it does not depend on which other draws were made. Moving one
/// slider therefore changes only what that slider governs.
class Draw {
public:
    explicit constexpr Draw(std::uint64_t seed) : bits_(scramble(seed)) {}

    template <class IntegerOrEnum>
    constexpr Draw at(IntegerOrEnum part) const {
        return Draw(bits_ + static_cast<std::uint64_t>(part) * kGoldenGamma);
    }

    /// In [0, 1).
    constexpr float uniform() const { return static_cast<float>(bits_ >> 40) * 0x1p-24f; }

    constexpr float between(float low, float high) const { return low + (high - low) * uniform(); }

    /// Close to the standard normal, and never beyond ±3.5: the sum of four uniform numbers, scaled.
    constexpr float normal() const {
        const std::uint64_t sum =
            (bits_ & 0xFFFF) + (bits_ >> 16 & 0xFFFF) + (bits_ >> 32 & 0xFFFF) + (bits_ >> 48);
        return (static_cast<float>(sum) / 0xFFFF - 2) * std::numbers::sqrt3_v<float>;
    }

    /// True one time in `n`, and always when `n` is 1 or less. What happens at one `n` also happens at
    /// every smaller one.
    constexpr bool oneIn(float n) const { return uniform() * n < 1; }

private:
    static constexpr std::uint64_t kGoldenGamma = 0x9E3779B97F4A7C15;

    /// The output function of SplitMix64.
    static constexpr std::uint64_t scramble(std::uint64_t bits) {
        bits += kGoldenGamma;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }

    std::uint64_t bits_;
};

} // namespace feelbench
