#include "telemetry/PackedTags.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace feelbench {
namespace {

/// Every escape is written as \u00XX, so that the next quote always ends the text.
constexpr std::size_t kEscapeLength = 6;

void appendText(std::string& packed, std::string_view text) {
    packed += '"';
    for (const char byte : text) {
        if (byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < ' ')
            packed += fmt::format("\\u{:04x}", static_cast<int>(byte));
        else
            packed += byte;
    }
    packed += '"';
}

std::string withoutEscapes(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const bool isEscape = text.starts_with("\\u") && text.size() >= kEscapeLength;
        unsigned char byte = text.front();
        if (isEscape)
            std::from_chars(text.data() + 2, text.data() + kEscapeLength, byte, 16);
        plain += static_cast<char>(byte);
        text.remove_prefix(isEscape ? kEscapeLength : 1);
    }
    return plain;
}

} // namespace

void appendTag(std::string& packed, std::string_view name, std::string_view value) {
    if (packed.empty())
        packed = '{';
    else
        packed.back() = ',';
    appendText(packed, name);
    packed += ':';
    appendText(packed, value);
    packed += '}';
}

bool TagUnpacker::readText(std::string_view& text, std::string& unescaped) {
    const auto* open = std::ranges::find(rest_, '"');
    if (open == rest_.end())
        return false;
    bool hasEscapes = false;
    const auto* close = open + 1;
    for (; close != rest_.end() && *close != '"'; ++close)
        hasEscapes |= *close == '\\';
    if (close == rest_.end())
        return false;
    text = {open + 1, close};
    rest_ = {close + 1, rest_.end()};
    if (hasEscapes)
        text = unescaped = withoutEscapes(text);
    return true;
}

} // namespace feelbench
