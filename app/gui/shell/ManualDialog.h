#pragma once

#include <QDialog>

namespace feelbench {

/// Shows the README and the pages under docs/, from the installation or the checkout that the program is in.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    explicit ManualDialog(QWidget* window);
};

} // namespace feelbench
