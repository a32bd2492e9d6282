#pragma once

#include "simcore/base/Colour.h"

#include <QColor>
#include <QStringList>

#include <span>
#include <string_view>

namespace feelbench {

inline QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

QStringList toQt(std::span<const std::string> texts);

inline QColor toQt(Colour colour) {
    return {colour.r, colour.g, colour.b, colour.a};
}

/// A message from the libraries, which start in lower case, as a sentence with one full stop: that of the
/// window's language. A text that takes it as an argument must not add another.
QString asSentence(QStringView message);

inline QString asSentence(std::string_view message) {
    return asSentence(toQt(message));
}

/// The first `most` of them, and then `rest` with the number of any others for its %1.
QStringList firstFew(const QStringList& items, int most, const QString& rest);

/// The bytes of a file that is compiled in, by its path in widgets.qrc.
QByteArray resource(const QString& path);

/// For tool tips, which would otherwise read a user's "<b>" as markup.
inline QString asRichText(const QString& text) {
    return QStringLiteral("<qt>%1</qt>").arg(text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
}

} // namespace feelbench
