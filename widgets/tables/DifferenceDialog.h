#pragma once

#include "presets/Preset.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTableWidget;

namespace feelbench {

/// The values in which two presets of one game differ, side by side.
class DifferenceDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts with the first two.
    DifferenceDialog(std::vector<Preset> presets, QWidget* parent);

private:
    void refresh();

    std::vector<Preset> presets_;
    QComboBox* left_;
    QComboBox* right_;
    QTableWidget* table_;
    QLabel* summary_;
};

} // namespace feelbench
