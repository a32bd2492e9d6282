#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace feelbench {

/// XXH3. Pass the previous result as `seed` to hash a sequence.
std::uint64_t hashBytes(std::span<const std::byte> bytes, std::uint64_t seed = 0);

inline std::uint64_t hashText(std::string_view text, std::uint64_t seed = 0) {
    return hashBytes(std::as_bytes(std::span(text)), seed);
}

/// For values without padding.
template <class Plain>
std::uint64_t hashValue(const Plain& value, std::uint64_t seed = 0) {
    return hashBytes(std::as_bytes(std::span(&value, 1)), seed);
}

/// Sixteen lower-case digits.
std::string toHex(std::uint64_t hash);

} // namespace feelbench
