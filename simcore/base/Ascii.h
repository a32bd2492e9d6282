#pragma once

/// <cctype> answers by the process's locale, which the window takes from its user. In Turkish, the capital
/// of i is not I.
namespace feelbench::ascii {

constexpr bool contains(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

constexpr bool isLetterOrDigit(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9');
}

constexpr bool isSpace(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

constexpr char upperCase(char byte) {
    return byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
}

} // namespace feelbench::ascii
