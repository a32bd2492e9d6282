#pragma once

#include "app/gui/PlayController.h"
#include "app/gui/PresetDesk.h"
#include "app/gui/RunStore.h"

#include <QMainWindow>
#include <QSettings>

class QSplitter;

namespace feelbench {

class BatchBar;
class EditorTabs;
class ForecastPanel;
class NoticeBar;
class PlayMode;
class PlayView;
class PresetActions;
class PresetPanel;
class ReplayBar;
class ResultsPanel;
class TimelineBar;

/// Places the panels and connects them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `preset` is a file or a name; without one, it opens on the one that was last in use.
    /// Throws InputError if there is no such preset.
    MainWindow(const Workspace& workspace, GameList games, const std::string& preset = {});
    ~MainWindow() override;

    PresetDesk& desk() { return desk_; }
    PresetDesk& bots() { return bots_; }
    PlayController& player() { return *player_; }
    PlayMode& playMode() { return *playMode_; }
    PlayView& playView();

    /// Lets the bot that is chosen drive the preview.
    void watchBot();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void selectFirstPreset(const Workspace& workspace, GameList games, const std::string& preset);
    void placePanels();
    void addMenus(const Workspace& workspace, GameList games);
    void connectEditing();
    void connectResults();
    void connectNotices();
    void showCurrentPreset();
    bool runBatch(const std::vector<Preset>& presets);

    QSettings settings_;
    PresetDesk desk_;
    PresetDesk bots_;
    RunStore store_;
    NoticeBar* notices_ = nullptr;
    Preview* preview_ = nullptr;
    ReplayBar* replayBar_ = nullptr;
    TimelineBar* timelineBar_ = nullptr;
    BatchBar* batchBar_ = nullptr;
    EditorTabs* editors_ = nullptr;
    ResultsPanel* results_ = nullptr;
    PresetActions* presetActions_ = nullptr;
    PresetActions* botActions_ = nullptr;
    PresetPanel* presets_ = nullptr;
    ForecastPanel* forecast_ = nullptr;
    std::vector<QSplitter*> splitters_;
    std::optional<PlayController> player_;
    std::unique_ptr<PlayMode> playMode_;
    std::vector<std::string> openingWarnings_;
};

} // namespace feelbench
