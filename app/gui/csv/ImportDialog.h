#pragma once

#include "app/core/csv/ImportRuns.h"
#include "app/gui/Job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTableWidget;

namespace feelbench {

/// Shows how a CSV file will be read, lets the user correct that, and imports it. It is accepted once the
/// runs are stored.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(std::filesystem::path database, std::filesystem::path file, QWidget* window);

    /// How many runs were imported, as a sentence.
    const QString& summary() const { return summary_; }

    /// During an import, this asks it to stop, and the dialog closes when it has.
    void reject() override;

private:
    QLayout* makeFormatChoices();
    QLayout* makeColumnChoices();
    void check();
    void showColumns(const csv::Preview& preview);
    void showRows(const csv::Preview& preview);
    void showVerdict(const csv::Preview& preview);
    void showStatus(const QString& status, const QStringList& details = {});
    void startImport();
    void setImporting(bool importing);

    std::filesystem::path database_;
    std::filesystem::path file_;
    csv::ImportOptions options_;
    bool importing_ = false;
    QString summary_;

    QWidget* choices_;
    std::map<csv::Field, QComboBox*> columns_;
    QLineEdit* player_;
    QTableWidget* rows_;
    QLabel* status_;
    QPlainTextEdit* details_;
    QPushButton* import_ = nullptr;
    Job job_;
};

} // namespace feelbench
