#pragma once

class QWidget;

namespace feelbench {

class DocumentManager;

/// Shows the current game's presets side by side, and lets them be edited there. It starts with the current
/// one's family.
void showSideBySide(DocumentManager& documents, QWidget* window);

} // namespace feelbench
