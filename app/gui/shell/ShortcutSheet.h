#pragma once

#include <QDialog>

class QMainWindow;

namespace feelbench {

struct GameInfo;

/// Every key that does something, read from the window's own actions and the tables that handle keys.
/// A widget that handles keys itself lists them in its `whatsThis`.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(QMainWindow& window, const GameInfo& game);
};

} // namespace feelbench
