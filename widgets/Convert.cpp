#include "widgets/Convert.h"

#include <QObject>
#include <QResource>

namespace feelbench {

QString asSentence(QStringView message) {
    QString sentence = message.trimmed().toString();
    if (sentence.isEmpty())
        return sentence;
    const QString firstWord = sentence.section(u' ', 0, 0);
    const bool isKeyOrFile = firstWord.contains(u'.') || firstWord.contains(u'/');
    if (!isKeyOrFile)
        sentence[0] = sentence[0].toUpper();
    if (QStringView(u".?!…。？！").contains(sentence.back()))
        return sentence;
    // Translators: any sentence, and the full stop that ends it.
    return QObject::tr("%1.").arg(sentence);
}

QStringList toQt(std::span<const std::string> texts) {
    QStringList list;
    for (const std::string& text : texts)
        list << toQt(text);
    return list;
}

QStringList firstFew(const QStringList& items, int most, const QString& rest) {
    return items.size() <= most ? items : items.first(most) << rest.arg(items.size() - most);
}

QByteArray resource(const QString& path) {
    return QResource(QStringLiteral(":/feelbench/") + path).uncompressedData();
}

} // namespace feelbench
