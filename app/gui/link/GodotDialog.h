#pragma once

#include "app/core/project/LinkGame.h"
#include "app/gui/common/Job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace feelbench {

/// Asks before it writes the add-on into a Godot project, and then lets the designer say what a run is.
/// Accepting adds the game to the workspace, or brings it up to date.
class GodotDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws InputError.
    GodotDialog(const std::filesystem::path& project, Workspace workspace, std::string id, QWidget* parent);

    /// Once it has been accepted, the name of a preset with the project's values.
    const std::string& preset() const { return preset_; }

    void accept() override;
    void reject() override;

private:
    QWidget* makeForm();
    void read();
    void offer(const link::Hello& hello);
    link::Hooks chosenHooks() const;
    void showState(bool isBusy, const QString& problem);

    Workspace workspace_;
    std::string id_;
    link::Launch launch_;
    std::optional<link::Hooks> before_; ///< Those of the add-on that was there already.
    link::Hooks hooks_;
    bool isRead_ = false;
    std::string preset_;
    QLabel* summary_;
    QLabel* problem_;
    QLineEdit* command_;
    QComboBox* scene_;
    QTreeWidget* endings_;
    QComboBox* starts_;
    QComboBox* score_;
    QWidget* form_;
    QPushButton* next_ = nullptr;
    Job job_{Job::Priority::Requested};
};

} // namespace feelbench
