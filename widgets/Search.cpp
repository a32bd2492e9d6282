#include "widgets/Search.h"

#include "simcore/base/Text.h"

#include <QStringList>

#include <algorithm>

namespace feelbench {

std::string searchTextOf(const Param& param) {
    std::string text = param.label + ' ' + param.key + ' ' + param.group;
    for (const std::string& field : param.unityFields)
        text += ' ' + field.substr(field.find('.') + 1);
    return lowerCase(text);
}

std::vector<std::string> wordsToFind(const QString& typed) {
    std::vector<std::string> words;
    for (const QString& word : typed.split(u' ', Qt::SkipEmptyParts))
        words.push_back(lowerCase(word.toStdString()));
    return words;
}

bool hasAll(std::string_view searchText, std::span<const std::string> words) {
    return std::ranges::all_of(words, [searchText](const std::string& word) {
        return searchText.find(word) != std::string_view::npos;
    });
}

} // namespace feelbench
