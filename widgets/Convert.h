#pragma once

#include "simcore/base/Colour.h"

#include <QColor>
#include <QString>

#include <string_view>

namespace feelbench {

inline QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

inline QColor toQt(Colour colour) {
    return {colour.r, colour.g, colour.b, colour.a};
}

/// A message from the libraries, which start in lower case, as a sentence.
inline QString asSentence(std::string_view message) {
    QString sentence = toQt(message);
    const QString firstWord = sentence.section(u' ', 0, 0);
    const bool isKeyOrFile = firstWord.contains(u'.') || firstWord.contains(u'/');
    if (!sentence.isEmpty() && !isKeyOrFile)
        sentence[0] = sentence[0].toUpper();
    return sentence.endsWith(u'.') ? sentence : sentence + u'.';
}

/// For tool tips, which would otherwise read a user's "<b>" as markup.
inline QString asRichText(const QString& text) {
    return QStringLiteral("<qt>%1</qt>").arg(text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
}

} // namespace feelbench
