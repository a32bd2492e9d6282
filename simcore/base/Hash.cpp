#include "simcore/base/Hash.h"

#define XXH_INLINE_ALL
#include <fmt/format.h>
#include <xxhash.h>

namespace feelbench {

std::uint64_t hashBytes(std::span<const std::byte> bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::string toHex(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace feelbench
