#pragma once

#include "app/core/playtest/PlaytestFile.h"
#include "app/core/workspace/Workspace.h"
#include "app/gui/common/Job.h"

namespace feelbench {
class PlayView;
}

namespace feelbench::playtest {

/// Takes one player after another through a playtest in the play view, until that is left. Then it goes.
class PlaytestController : public QObject {
    Q_OBJECT

public:
    /// Results go into `file`: the workspace's database, or a playtest file.
    PlaytestController(PlayView& view, Playtest playtest, std::filesystem::path file,
                       const Workspace& workspace);

signals:
    /// The view has been left, and all that could be saved has been. `trouble` is empty if all went well.
    void finished(const QString& trouble);

private:
    using Step = void (PlaytestController::*)();

    void welcome();
    void practise();
    void announceStart();
    void goOn();
    void playRound();
    void ask();
    void thank();
    void finish();

    void soon(Step step);
    void save(Step then);
    void warnOfTrouble();
    QString trouble() const;
    QString whereResultsAre() const;

    PlayView& view_;
    Playtest playtest_;
    std::filesystem::path file_;
    bool isInWorkspace_;
    Sitting sitting_;
    bool hasLeft_ = false;
    bool hasWarned_ = false;
    SittingStore::Receipt receipt_;
    SittingStore sittings_; ///< Used only by the job.
    Job saving_;            ///< Last, so that it finishes saving before the rest goes.
};

} // namespace feelbench::playtest
