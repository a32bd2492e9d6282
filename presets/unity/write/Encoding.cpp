#include "presets/unity/write/Encoding.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace feelbench::unity {
namespace {

std::string bytesOfBits(std::uint64_t bits, std::size_t size, std::endian order) {
    std::string bytes;
    for (std::size_t index = 0; index < size; ++index)
        bytes += static_cast<char>(bits >> 8 * index & 0xFF);
    if (order == std::endian::big)
        std::ranges::reverse(bytes);
    return bytes;
}

std::uint64_t bitsOfWhole(double number) {
    return static_cast<std::uint64_t>(std::llround(number));
}

} // namespace

std::string textOfNumber(double number) {
    std::array<char, 400> digits{}; // the least double has 324 zeros
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0,
                                         std::chars_format::fixed)
                               .ptr};
}

std::string packedNumber(double number, int bytes) {
    std::string digits;
    for (const char byte : bytesOfBits(bitsOfWhole(number), bytes, std::endian::little))
        digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    return digits;
}

std::string binaryNumber(double number, const Leaf& old, std::endian order) {
    if (old.type != Field::Type::Float)
        return bytesOfBits(bitsOfWhole(number), old.size, order);
    return bytesOfBits(old.size == 4 ? std::bit_cast<std::uint32_t>(static_cast<float>(number))
                                     : std::bit_cast<std::uint64_t>(number),
                       old.size, order);
}

std::optional<std::string> binaryText(double number, bool isWhole, const Leaf& old, std::endian order) {
    constexpr std::size_t kWord = 4;
    const std::size_t room = (old.size - 1) / kWord * kWord; // after the length, and up to the next word
    std::string text = textOfNumber(number);
    if (!isWhole && text.size() + kWord <= room) {
        text += text.find('.') == std::string::npos ? "." : "";
        text.resize(room - 1, '0');
    }
    if (text.size() > room || text.size() + kWord <= room)
        return std::nullopt;
    return bytesOfBits(text.size(), kWord, order) + text + std::string(room - text.size(), '\0');
}

} // namespace feelbench::unity
