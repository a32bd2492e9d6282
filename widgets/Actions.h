#pragma once

#include <QString>

class QAction;
class QToolButton;

namespace feelbench {

/// A menu's text as plain words: "&Play" and "播放(&P)" lose their marks.
QString withoutMnemonic(QString text);

/// Keeps a user's "&" from being read as a mnemonic.
QString asMenuText(QString text);

/// Gives an action a tool tip that ends with its shortcut.
void setHelp(QAction& action, const QString& help);

/// Gives an action plain words to show on buttons, unless it has its own. Qt would leave a "(P)" in them.
void labelForButtons(QAction& action);

/// Only Tab gives it the keyboard, so a click leaves that with the game.
QToolButton* buttonFor(QAction* action, const char* role = "");
QToolButton* makeToolButton(const QString& text, const char* name, const char* role = "",
                            const QString& toolTip = {});

} // namespace feelbench
