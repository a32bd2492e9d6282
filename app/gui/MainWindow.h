#pragma once

#include "app/gui/presets/DocumentManager.h"
#include "app/gui/preview/PlayController.h"
#include "app/gui/shell/GameTools.h"
#include "app/gui/shell/Panels.h"
#include "app/gui/shell/TabOrder.h"
#include "app/gui/storage/RunStore.h"

#include <QMainWindow>
#include <QSettings>

namespace feelbench {

class PlayMode;
class PlayView;
class WindowLayout;

/// Makes the panels and connects them. Its layout, menus and notices are in shell/.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `preset` is a file or a name; without one, it opens on the one that was last in use.
    /// Throws InputError if there is no such preset.
    MainWindow(const Workspace& workspace, const std::string& preset = {});
    ~MainWindow() override;

    const Workspace& workspace() const { return workspace_; }
    GameList games() const { return workspace_.games; }
    QSettings& settings() { return settings_; }
    RunStore& store() { return store_; }
    const Panels& panels() const { return panels_; }
    GameTools& tools() { return tools_; }
    const TabOrder& tabOrder() const { return *tabOrder_; }
    DocumentManager& documents() { return documents_; }
    DocumentManager& bots() { return bots_; }
    PlayController& player() { return *player_; }
    PlayMode& playMode() { return *playMode_; }
    PlayView& playView();

    /// Lets the bot that is chosen drive the preview.
    void watchBot();

    /// Asks how, and returns whether a batch has started.
    bool runBatch(const std::vector<Preset>& presets);

    void resetLayout();
    /// Takes in the games that have been added to the workspace, or described anew.
    void reloadGames();

signals:
    void restartWanted();

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// Returns the warnings of a file that it has opened.
    std::vector<std::string> selectFirstPreset(const std::string& preset);
    void makePanels();
    void makeResults();
    void connectGames();
    void setGames(GameList games);
    void connectTools();
    void connectEnlarging();
    void connectEditing();
    void connectResults();
    QWidget& shownGame() const;
    void watchRun(std::int64_t id);
    void renameRuns(const Rename& rename);
    void showCurrentPreset();

    std::vector<std::string> startWarnings_;
    Workspace workspace_;
    QSettings settings_;
    DocumentManager documents_;
    DocumentManager bots_;
    RunStore store_;
    Panels panels_;
    GameTools tools_;
    std::unique_ptr<WindowLayout> layout_;
    std::optional<TabOrder> tabOrder_;
    std::optional<PlayController> player_;
    std::unique_ptr<PlayMode> playMode_;
};

} // namespace feelbench
