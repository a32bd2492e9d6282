#pragma once

#include "app/gui/common/Job.h"
#include "app/gui/presets/DocumentManager.h"
#include "app/gui/unity/RulesPage.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;
class QTreeWidget;

namespace feelbench {

/// Reads a Unity project in the background and shows what it found. Accepting adds the preset.
class ImportReviewDialog : public QDialog {
    Q_OBJECT

public:
    /// What `exec` returns if the project is to be added as a game of its own.
    static constexpr int kAsOwnGame = 2;

    ImportReviewDialog(std::filesystem::path path, GameList games, DocumentManager& documents,
                       QWidget* parent);

    void accept() override;
    /// Of what it has read.
    std::filesystem::path root() const { return review_ ? review_->root : std::filesystem::path(); }

private:
    QTreeWidget* addTable(const char* name, const QStringList& headers);
    void read(const std::string& scene);
    void showFailure(const QString& problem);
    void showReview();
    void listValues();
    void listImported();
    void listTheRest();
    void showProblem(const QString& problem);

    std::filesystem::path path_;
    GameList games_;
    DocumentManager& documents_;
    std::optional<unity::Review> review_;
    QWidget* form_;
    QLineEdit* name_;
    QComboBox* scenes_;
    QLabel* summary_;
    QLabel* problem_;
    QTabWidget* tabs_;
    RulesPage* rules_;
    QTreeWidget* imported_;
    QTreeWidget* defaulted_;
    QTreeWidget* ignored_;
    QPushButton* add_ = nullptr;
    Job job_;
};

} // namespace feelbench
