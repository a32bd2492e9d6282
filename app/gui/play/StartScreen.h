#pragma once

#include "app/gui/play/BestScores.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace feelbench {

class PlayerSettings;

/// The card on which a player types a name and chooses a preset.
class StartScreen : public QWidget {
    Q_OBJECT

public:
    /// `first` is the name of the preset to start on. There must be at least one.
    StartScreen(std::vector<Preset> presets, const std::string& first, PlayerSettings& settings);

    const Preset& preset() const;
    void setScores(std::vector<BestScore> scores);
    /// Moves the focus to the name, and starts it afresh with these letters.
    void beginName(const QString& letters);

signals:
    void presetChanged();
    void playWanted();
    void leaveWanted();

private:
    void fillList(const std::string& first);
    QLayout* makeSide();
    void showPreset();
    void showScores();

    std::vector<Preset> presets_;
    PlayerSettings& settings_;
    std::vector<BestScore> scores_;
    QLabel* title_;
    QTreeWidget* list_;
    QLineEdit* name_;
    QLabel* notes_;
    QLabel* hint_;
};

} // namespace feelbench
