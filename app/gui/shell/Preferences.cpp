#include "app/gui/shell/Preferences.h"

#include "app/gui/shell/Language.h"

#include <QSettings>

namespace feelbench::preferences {
namespace {

QSettings stored() {
    return {QSettings::IniFormat, QSettings::UserScope, QStringLiteral("feelbench"),
            QStringLiteral("preferences")};
}

} // namespace

std::optional<ThemeChoice> themeNamed(const QString& name) {
    for (std::size_t index = 0; index < kThemeNames.size(); ++index)
        if (name == QLatin1String(kThemeNames[index]))
            return static_cast<ThemeChoice>(index);
    return std::nullopt;
}

ThemeChoice theme() {
    return themeNamed(stored().value("theme").toString()).value_or(ThemeChoice::System);
}

void setTheme(ThemeChoice choice) {
    stored().setValue("theme", kThemeNames.at(static_cast<std::size_t>(choice)));
}

QStringList languageChoices() {
    QStringList choices{kSystem};
    for (const Language& language : languages())
        choices << language.code;
    return choices;
}

QString language() {
    const QString choice = stored().value("language").toString();
    return languageChoices().contains(choice) ? choice : kSystem;
}

void setLanguage(const QString& choice) {
    stored().setValue("language", choice);
}

QString resolveLanguage(const QString& choice) {
    return choice == kSystem ? languageFor(QLocale::system()) : choice;
}

} // namespace feelbench::preferences
