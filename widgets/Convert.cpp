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

QByteArray resource(const QString& path) {
    return QResource(QStringLiteral(":/feelbench/") + path).uncompressedData();
}

} // namespace feelbench
