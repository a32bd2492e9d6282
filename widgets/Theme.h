#pragma once

#include <QColor>

#include <cstdint>
#include <functional>

class QLabel;
class QObject;
class QWidget;

namespace feelbench {

/// Every ink can be read on every ground, with a contrast of at least 4.5 to 1.
struct Theme {
    const char* name;

    // Grounds.
    QColor panel;
    QColor field;
    QColor stripe; ///< Every other row of a table.
    QColor button;
    QColor selection;
    QColor problem;

    // Inks.
    QColor text;
    QColor dimText;
    QColor accent;
    QColor changed;
    QColor error;

    QColor buttonHover; ///< A ground for `text` alone.
    QColor onAccent;    ///< The ink where `accent` is the ground.
    QColor line;
};

/// For what is drawn over a game or on a preset's own colour, neither of which changes with the theme.
struct Overlay {
    QColor ground{18, 22, 28, 215};
    QColor shadow{10, 25, 20, 130};
    QColor text{Qt::white};
    QColor dimText{185, 194, 206};
    QColor gold{255, 210, 60};
    QColor tick{22, 24, 28};
};

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// The theme in use. Read it when painting; whoever keeps one of its colours needs `onThemeChange`.
const Theme& theme();
const Overlay& overlay();

/// Styles the whole application, at once. A widget's "role" property picks its rules in theme.qss.
/// `System` is dark unless the desktop has given Qt a light palette.
void applyTheme(ThemeChoice choice = ThemeChoice::System);

/// Calls `restyle` after each change of theme, for as long as `owner` lives.
void onThemeChange(QObject* owner, std::function<void()> restyle);

/// Changes the role of a widget that may be on show already.
void setRole(QWidget& widget, const char* role);

/// A label that shows its text as it is, never as markup.
QLabel* makeLabel(const QString& text, const char* role = "");
QLabel* makeWrappingLabel(const QString& text, const char* role = "");

} // namespace feelbench
