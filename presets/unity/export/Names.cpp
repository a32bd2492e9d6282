#include "presets/unity/export/Names.h"

#include "simcore/base/Ascii.h"
#include "simcore/base/Hash.h"
#include "simcore/base/Text.h"

#include <algorithm>

namespace feelbench::unity {

std::string capitalised(std::string word) {
    if (!word.empty())
        word.front() = ascii::upperCase(word.front());
    return word;
}

std::string typeNameFrom(std::string_view text) {
    std::string name;
    bool startsWord = true;
    for (const char letter : text) {
        const bool isKept = ascii::isLetterOrDigit(letter) || letter == '_';
        if (isKept)
            name += startsWord ? ascii::upperCase(letter) : letter;
        startsWord = !isKept;
    }
    return !name.empty() && name.front() >= 'A' && name.front() <= 'Z' ? name : 'N' + name;
}

std::string unusedFieldName(std::string_view key, std::set<std::string>& taken) {
    std::string name = typeNameFrom(key);
    name.replace(0, 1, lowerCase(name.substr(0, 1)));
    // One without a capital could be a keyword. The hash also tells keys apart that are in another alphabet.
    if (name == lowerCase(name) || !std::ranges::all_of(key, ascii::contains) || taken.contains(name))
        name += '_' + toHex(hashText(key)).substr(0, 8);
    return *taken.insert(name).first;
}

} // namespace feelbench::unity
