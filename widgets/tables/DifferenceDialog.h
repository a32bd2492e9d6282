#pragma once

#include "presets/Preset.h"

#include <QDialog>
#include <QTableWidget>

class QComboBox;
class QLabel;

namespace feelbench {

/// The values in which two sets of one schema differ, side by side.
class DifferenceTable : public QTableWidget {
    Q_OBJECT

public:
    DifferenceTable();

    void compare(const QString& leftTitle, const Values& left, const QString& rightTitle,
                 const Values& right);
    void showNothing();

private:
    void setTitles(const QString& left, const QString& right);
};

/// The differences between any two of some presets of one game.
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
    DifferenceTable* table_;
    QLabel* summary_;
};

} // namespace feelbench
