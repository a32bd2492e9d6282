#pragma once

#include <QLocale>

#include <vector>

namespace feelbench {

struct Language {
    QString code; ///< "zh_CN"
    QString name; ///< In that language.
};

/// English, and then each language that has a catalogue.
std::vector<Language> languages();

/// The code of the first language that `locale` asks for and that there is, or else of English.
QString languageFor(const QLocale& locale);

/// Translates Qt's texts and the libraries' from here on. Call it once, before a game or a widget is made.
void applyLanguage(const QString& code);

} // namespace feelbench
