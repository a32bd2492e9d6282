#pragma once

#include "widgets/tables/DifferenceTable.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace feelbench {

/// Any of some presets of one game, side by side.
class DifferenceDialog : public QDialog {
    Q_OBJECT

public:
    using Columns = std::vector<DifferenceTable::Column>;

    /// `ticked` are the indices of those that it starts with.
    DifferenceDialog(Columns columns, const std::vector<int>& ticked, QWidget* parent);

    /// The same columns, after an edit.
    void updateColumns(Columns columns);
    void refuse(const QString& reason);
    QDialogButtonBox& buttons() { return *buttons_; }

signals:
    /// As DifferenceTable's, but `column` counts all that it was given.
    void proposed(int column, std::size_t index, std::optional<double> value);

private:
    std::vector<int> tickedColumns() const;
    Columns shownColumns() const;
    void showRows();
    void summarise();

    Columns columns_;
    QListWidget* choices_;
    QLineEdit* search_;
    DifferenceTable* table_;
    QLabel* summary_;
    QDialogButtonBox* buttons_;
};

} // namespace feelbench
