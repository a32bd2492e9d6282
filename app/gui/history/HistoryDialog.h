#pragma once

#include "presets/PresetHistory.h"

#include <QDialog>

class QLabel;
class QTableWidget;
class QTableWidgetItem;

namespace feelbench {

class DifferenceTable;
class Document;

/// A document's saved versions, newest first, and the differences between those that are selected.
class HistoryDialog : public QDialog {
    Q_OBJECT

public:
    HistoryDialog(PresetHistory history, Document& document, QWidget* parent);

signals:
    // The presets come oldest first, and under the document's present name, as their runs do.
    void comparisonWanted(const std::vector<feelbench::Preset>& revisions);
    void batchWanted(const std::vector<feelbench::Preset>& revisions);

private:
    void fillList();
    QLayout* makeButtons();
    void showSelection();
    void showDifferences(int older, int newer);
    void showProblems(const QStringList& problems);
    void saveNote(QTableWidgetItem* item);
    void restore();

    /// Turns an index into `entries_` into a row, and the other way round.
    int flipped(int place) const { return static_cast<int>(entries_.size()) - 1 - place; }
    std::vector<int> selectedEntries() const;

    /// Entries that differ only in presentation share their runs, so the latest stands for them.
    std::vector<Preset> selectedRevisions() const;

    PresetHistory history_;
    Document& document_;
    std::vector<PresetHistory::Entry> entries_;
    QStringList damage_;
    QTableWidget* list_;
    QLabel* caption_;
    DifferenceTable* differences_;
    QLabel* problems_;
    QPushButton* note_ = nullptr;
    QPushButton* restore_ = nullptr;
    QPushButton* compare_ = nullptr;
    QPushButton* batch_ = nullptr;
};

} // namespace feelbench
