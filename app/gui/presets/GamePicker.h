#pragma once

#include "simcore/games/Registry.h"

class QMenu;
class QSettings;
class QToolBar;

namespace feelbench {

class DocumentManager;

/// Puts a choice of game first in the tool bar and in the menu, if there is more than one.
///
/// The window's game is that of the current preset, so choosing a game selects the preset of it that
/// was last in use.
void addGamePicker(QToolBar& bar, QMenu& menu, DocumentManager& documents, QSettings& settings);
void selectGame(const GameDescription& game, DocumentManager& documents, const QSettings& settings);

} // namespace feelbench
