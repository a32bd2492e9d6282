#pragma once

#include "widgets/Theme.h"

#include <QString>

#include <array>
#include <optional>

/// What a user chooses once, for every workspace.
namespace feelbench::preferences {

/// The name of the theme, and of the language, that follows the desktop.
inline constexpr auto kSystem = "system";

/// As they are stored and typed, in the order of ThemeChoice.
inline constexpr std::array kThemeNames{kSystem, "light", "dark"};

std::optional<ThemeChoice> themeNamed(const QString& name);

ThemeChoice theme();
void setTheme(ThemeChoice choice);

/// `kSystem`, and then each language's code.
QStringList languageChoices();

/// One of `languageChoices`.
QString language();
void setLanguage(const QString& choice);

/// The code of the language that a choice comes to.
QString resolveLanguage(const QString& choice);

} // namespace feelbench::preferences
