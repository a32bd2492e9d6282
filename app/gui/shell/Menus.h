#pragma once

class QMenu;

namespace feelbench {

class MainWindow;

/// Fills the menu bar, and the rest of the tool bar.
void addMenus(MainWindow& window);

QMenu* makeViewMenu(MainWindow& window);
QMenu* makeHelpMenu(MainWindow& window);

} // namespace feelbench
