#pragma once

#include "app/core/csv/GamesOfLogs.h"
#include "app/core/csv/ImportRuns.h"
#include "app/gui/common/Job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTableWidget;

namespace feelbench {

class ImportChoices;

/// Shows how logs will be read, lets the user correct that, and imports them. It is accepted once the runs
/// are stored.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `game` is the id of the one that it offers first, if any.
    ImportDialog(Workspace workspace, std::vector<std::filesystem::path> files, const std::string& game,
                 QWidget* window);

    /// The id of the game that was chosen, or of an added one that got runs. It may be empty.
    const std::string& game() const { return game_.id; }
    /// How many runs were imported, in sentences.
    const QString& summary() const { return summary_; }

    /// Whether the summary says no more than the dialog did.
    bool wentAsShown() const { return wentAsShown_; }

    /// During an import, this asks it to stop, and the dialog closes when it has.
    void reject() override;

private:
    QLayout* makeGameChoice();
    void chooseGame(int index);
    void check();
    void showLogs(const std::vector<csv::Preview>& logs);
    void showRows(const csv::Preview& log);
    QStringList messagesOn(const std::vector<csv::Preview>& logs);
    void showVerdict(const std::vector<csv::Preview>& logs);
    void showStatus(const QString& status, const QStringList& details = {});
    void startImport();
    void setImporting(bool importing);

    Workspace workspace_;
    csv::GameChoice game_;
    std::vector<std::filesystem::path> files_;
    bool importing_ = false;
    bool wentAsShown_ = false;
    QString summary_;

    QComboBox* games_;
    ImportChoices* choices_;
    QLabel* rowsTitle_;
    QTableWidget* rows_;
    QLabel* status_;
    QPlainTextEdit* details_;
    QPushButton* import_ = nullptr;
    Job job_{Job::Priority::Requested};
};

} // namespace feelbench
