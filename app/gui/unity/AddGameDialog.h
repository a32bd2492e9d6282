#pragma once

#include "app/core/project/AddGame.h"
#include "app/gui/common/Job.h"
#include "app/gui/unity/OfferTree.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QTreeView;

namespace feelbench {

/// Reads any Unity project in the background, and lets the user tick the fields that matter. Accepting adds
/// the game to the workspace, or brings it up to date.
class AddGameDialog : public QDialog {
    Q_OBJECT

public:
    /// `id` is that of the game to bring up to date, if it is known.
    AddGameDialog(const std::filesystem::path& project, Workspace workspace, const std::string& id,
                  QWidget* parent);

    /// Once it has been accepted, the name of a preset with the project's values.
    const std::string& preset() const { return preset_; }

    void accept() override;
    void reject() override;

private:
    void showDraft();
    void unfold();
    void summarise();
    void showProblem(const QString& problem);

    Workspace workspace_;
    std::optional<GameDraft> draft_;
    std::string preset_;
    OfferTree offers_;
    QWidget* form_;
    QLineEdit* name_;
    QLineEdit* search_;
    QTreeView* tree_;
    QLabel* summary_;
    QLabel* problem_;
    QLabel* count_;
    QCheckBox* link_;
    QPushButton* add_ = nullptr;
    Job job_{Job::Priority::Requested};
};

} // namespace feelbench
