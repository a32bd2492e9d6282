#include "app/gui/shell/Notices.h"

#include "app/gui/MainWindow.h"
#include "app/gui/batch/BatchBar.h"
#include "app/gui/preview/ReplayBar.h"
#include "app/gui/results/ResultsPanel.h"
#include "simcore/base/Text.h"
#include "widgets/Convert.h"
#include "widgets/NoticeBar.h"

namespace feelbench {
namespace {

void connectDocuments(MainWindow& window, NoticeBar* notices,
                      const std::vector<std::string>& openingWarnings) {
    const auto showProblems = [&window, notices, openingWarnings] {
        QStringList problems;
        for (const auto* list : {&window.documents().problems(), &window.bots().problems(), &openingWarnings})
            for (const std::string& problem : *list)
                problems << asSentence(problem);
        if (problems.isEmpty())
            notices->withdraw("presets");
        else
            notices->report("presets", problems.join(u'\n'));
    };
    showProblems();

    for (const DocumentManager* documents : {&window.documents(), &window.bots()}) {
        const QString topic = documents == &window.documents() ? "drafts" : "drafts of bots";
        QObject::connect(documents, &DocumentManager::problemsChanged, notices, showProblems);
        QObject::connect(documents, &DocumentManager::draftsKept, notices,
                         [notices, topic] { notices->withdraw(topic); });
        QObject::connect(
            documents, &DocumentManager::draftsFailed, notices, [notices, topic](const QString& cause) {
                notices->report(
                    topic,
                    QObject::tr("Unsaved edits will not outlive this window. %1").arg(asSentence(cause)));
            });
    }
}

void connectDatabase(MainWindow& window, NoticeBar* notices) {
    const RunStore* store = &window.store();
    QObject::connect(window.panels().batchBar, &BatchBar::failed, notices, [notices](const QString& problem) {
        notices->report("batch", QObject::tr("The batch has stopped. %1").arg(problem));
    });
    QObject::connect(window.panels().batchBar, &BatchBar::stored, notices,
                     [notices] { notices->withdraw("batch"); });
    QObject::connect(store, &RunStore::changed, notices, [notices] { notices->withdraw("database"); });
    QObject::connect(store, &RunStore::recorded, notices, [notices] { notices->withdraw("recording"); });
    QObject::connect(store, &RunStore::accessFailed, notices, [notices](const QString& problem) {
        notices->report("database", QObject::tr("Recorded runs cannot be shown. %1").arg(problem));
    });
    QObject::connect(
        store, &RunStore::recordingFailed, notices, [notices](const QString& problem, int waiting) {
            notices->report(
                "recording",
                waiting == 0
                    ? QObject::tr("Recorded runs will take the new name once the database can be written. %1")
                          .arg(problem)
                    : QObject::tr(
                          "Runs are not being saved. %1 Play goes on, and the %2 so far will be saved "
                          "if that is put right while this window is open.")
                          .arg(problem, toQt(counted(waiting, "run"))));
        });
}

} // namespace

void connectNotices(MainWindow& window, const std::vector<std::string>& openingWarnings) {
    const Panels& panels = window.panels();
    NoticeBar* notices = panels.notices;
    connectDocuments(window, notices, openingWarnings);
    connectDatabase(window, notices);
    QObject::connect(panels.results, &ResultsPanel::runChosen, notices,
                     [notices] { notices->withdraw("replay"); });
    QObject::connect(panels.replayBar, &ReplayBar::refused, notices,
                     [notices](const QString& reason) { notices->report("replay", reason); });
}

} // namespace feelbench
