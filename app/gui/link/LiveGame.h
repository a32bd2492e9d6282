#pragma once

#include "app/core/link/LivePlay.h"
#include "app/gui/common/Job.h"

#include <QFrame>

class QAction;
class QLabel;
class QMenu;
class QStackedLayout;

namespace feelbench {

class DocumentManager;
class RunStore;

/// Stands in the preview's place for a linked game. It starts the real game, shows it if the system lets it,
/// and keeps it in step with the preset in hand. Meanwhile it waits for one that is started from its editor.
class LiveGame : public QFrame {
    Q_OBJECT

public:
    LiveGame(std::filesystem::path workspace, DocumentManager& presets, const DocumentManager& bots,
             RunStore& store);

    /// It does nothing unless the current game is linked.
    void play();
    /// Watch a bot, and stop.
    QList<QAction*> playActions() const;
    /// Has the game play a bot's recorded run again.
    void replay(std::int64_t runId);
    /// Ends the game, and waits a moment for the run that is in hand.
    void finish();
    /// Says so, if batches have shown that the game does not repeat itself.
    void checkRepeats();

signals:
    void runFinished(const feelbench::PlayedRun& run);
    void failed(const QString& problem);
    void started();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override { keyPressEvent(event); }

private:
    /// Returns what is to be said when it is over.
    using Session =
        std::function<QString(link::LivePlay&, const link::LivePlay::Events&, const std::stop_token&)>;

    void followPreset();
    void watch(const link::BotRun& run, std::optional<std::uint64_t> fingerprint);
    void listBots(QMenu& menu);
    /// Once any session of before has ended. An empty one is a wait for the editor.
    void change(Session session);
    void startNext();
    void showGame(std::uint64_t window);
    void showText(const QString& text);

    Workspace workspace_;
    DocumentManager& presets_;
    const DocumentManager& bots_;
    RunStore& store_;
    QMenu* watch_;
    QAction* stop_;
    QLabel* text_;
    QStackedLayout* pages_;
    QWidget* container_ = nullptr;
    std::uint64_t window_ = 0;              ///< The one in the container.
    const GameDescription* game_ = nullptr; ///< Null unless the current one is linked.
    std::shared_ptr<link::LivePlay> live_;
    Session next_;
    bool isConnected_ = false;
    bool isFinishing_ = false;
    Job job_;
};

} // namespace feelbench
