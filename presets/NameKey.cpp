#include "presets/NameKey.h"

#include "simcore/files/Unicode.h"

#include <utf8cpp/utf8.h>

namespace feelbench {

std::string nameKey(std::string_view name) {
    std::u32string letters = utf8::utf8to32(wellFormed(name));
    for (char32_t& letter : letters)
        for (const std::u32string_view capitals : {U"AZ", U"ÀÖ", U"ØÞ", U"ΑΩ", U"АЯ"})
            letter += letter >= capitals[0] && letter <= capitals[1] ? 0x20 : 0;
    return utf8::utf32to8(letters);
}

} // namespace feelbench
