#include "presets/Unicode.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>
#include <iconv.h>
#include <utf8cpp/utf8.h>

namespace feelbench {
namespace {

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const auto high = static_cast<unsigned char>(bytes[bigEndian ? i : i + 1]);
        const auto low = static_cast<unsigned char>(bytes[bigEndian ? i + 1 : i]);
        units += static_cast<char16_t>(high << 8 | low);
    }
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        return utf8::replace_invalid(bytes); // not text after all, which its reader will say
    }
}

std::string fromWindows1252(std::string_view bytes) {
    constexpr std::u16string_view kFrom0x80 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ"; // the rest is Latin-1
    std::u16string units;
    for (const char signedByte : bytes) {
        const auto byte = static_cast<unsigned char>(signedByte);
        units += byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
    }
    return utf8::utf16to8(units);
}

} // namespace

std::string decodeText(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return fromUtf16(bytes.substr(2), bytes[0] == '\xFE');
    // Without a BOM, UTF-16 shows in the zero byte of its first ASCII character.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        return fromUtf16(bytes, bytes[0] == '\0');
    while (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    return utf8::is_valid(bytes) ? std::string(bytes) : fromWindows1252(bytes);
}

std::string decodeText(std::string_view bytes, const std::string& encoding) {
    if (bytes.starts_with("\xEF\xBB\xBF") || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return decodeText(bytes);
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
        throw InputError(fmt::format(
            "there is no encoding {}; try one such as windows-1251, GBK or Shift_JIS", inQuotes(encoding)));
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

    std::string text;
    std::array<char, 16384> block{};
    auto* next = const_cast<char*>(bytes.data()); // iconv only reads it
    for (std::size_t left = bytes.size(); left > 0;) {
        char* end = block.data();
        std::size_t room = block.size();
        const bool stopped =
            iconv(converter.get(), &next, &left, &end, &room) == static_cast<std::size_t>(-1);
        const bool failed = stopped && errno != E2BIG;
        text.append(block.data(), end);
        if (failed)
            throw InputError(fmt::format("line {} is not text in the encoding {}",
                                         std::ranges::count(text, '\n') + 1, inQuotes(encoding)));
    }
    return text;
}

std::string asciiLiteral(std::string_view utf8) {
    std::string literal = "\"";
    for (const char16_t unit : utf8::utf8to16(utf8::replace_invalid(utf8))) {
        if (unit == '"' || unit == '\\')
            literal += '\\';
        if (unit >= ' ' && unit <= '~')
            literal += static_cast<char>(unit);
        else
            literal += fmt::format("\\u{:04X}", static_cast<unsigned>(unit));
    }
    return literal + '"';
}

} // namespace feelbench
