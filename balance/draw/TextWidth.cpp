#include "balance/draw/TextWidth.h"

namespace feelbench::chart {
namespace {

/// Takes the bytes of one letter off the front. The text must not be empty, but may be damaged.
std::string_view takeLetter(std::string_view& text) {
    std::size_t length = 1;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0) == 0x80)
        ++length;
    const std::string_view letter = text.substr(0, length);
    text.remove_prefix(length);
    return letter;
}

/// UTF-8 sorts as its code points do.
bool isBetween(std::string_view letter, std::string_view first, std::string_view last) {
    return letter >= first && letter <= last;
}

bool isWide(std::string_view letter) {
    return letter >= "\u2E80" ||
           isBetween(letter, "\u1100", "\u115F"); // from the CJK radicals on, and Hangul's jamo
}

double widthOfLetter(std::string_view letter) {
    if (letter >= "\U0001F000") // emoji
        return 1.3 * kLabelSize;
    if (isWide(letter) ||
        isBetween(letter, "\u2014", "\u2BFF")) // dashes, quotes and arrows may be in a CJK font
        return kLabelSize;
    if (isBetween(letter, "\u0300", "\u036F")) // accents that sit on the letter before
        return 0;
    if (letter.size() > 1)
        return 7.2;
    if (std::string_view(" .,:;'!|()/fijlrtI").find(letter) != std::string_view::npos)
        return 3.9;
    if (std::string_view("mwMW%@").find(letter) != std::string_view::npos)
        return 10.2;
    return isBetween(letter, "A", "Z") ? 7.8 : 6.8;
}

/// Takes what must stay on one line off the front: a word with the space after it, or a wide letter with
/// the punctuation after it.
std::string_view takeUnbreakable(std::string_view& text) {
    constexpr std::string_view kClosing = "，。、；：？！）”";
    const std::string_view whole = text;
    for (std::string_view last = takeLetter(text); !text.empty() && last != " "; last = takeLetter(text)) {
        std::string_view rest = text;
        const std::string_view next = takeLetter(rest);
        if ((isWide(last) || isWide(next)) && next != " " && kClosing.find(next) == std::string_view::npos)
            break;
    }
    return whole.substr(0, whole.size() - text.size());
}

} // namespace

double widthOf(std::string_view label) {
    double width = 0;
    while (!label.empty())
        width += widthOfLetter(takeLetter(label));
    return width;
}

std::string elided(std::string_view label, double width) {
    constexpr std::string_view kEllipsis = "…";
    if (widthOf(label) <= width + 0.01)
        return std::string(label);
    double left = width - widthOf(kEllipsis);
    if (left < 0)
        return {};
    std::string kept;
    while (!label.empty()) {
        const std::string_view letter = takeLetter(label);
        left -= widthOfLetter(letter);
        if (left < 0)
            break;
        kept += letter;
    }
    return kept.append(kEllipsis);
}

std::vector<std::string> wrapped(std::string_view text, double width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view piece = takeUnbreakable(text);
        if (lines.empty() || widthOf(lines.back()) + widthOf(piece) > width)
            lines.emplace_back();
        lines.back() += piece;
    }
    for (std::string& line : lines)
        line = elided(line.substr(0, line.find_last_not_of(' ') + 1), width);
    return lines;
}

} // namespace feelbench::chart
