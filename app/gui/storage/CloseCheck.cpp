#include "app/gui/storage/CloseCheck.h"

#include "app/gui/common/Prompts.h"
#include "app/gui/presets/DocumentManager.h"
#include "app/gui/storage/RunStore.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "telemetry/RunWriter.h"
#include "widgets/Convert.h"

#include <QFileDialog>
#include <QProgressDialog>

namespace feelbench {
namespace {

/// What exists only in memory.
struct Stranded {
    std::vector<Preset> edits;
    std::vector<PlayedRun> runs;
    QStringList account;

    void takeFrom(DocumentManager& documents) {
        QStringList names;
        for (Preset& preset : documents.keepDrafts()) {
            names << toQt(preset.name);
            edits.push_back(std::move(preset));
        }
        if (!names.isEmpty())
            account << QObject::tr("Your edits of %1 could not be kept. %2")
                           .arg(names.join(QStringLiteral(", ")), asSentence(documents.draftFailure()));
    }

    void takeFrom(const RunStore& store) {
        const auto wasPlayed = [](const PlayedRun& run) {
            return run.series->player == kHumanPlayer && run.record.inputs.hasInput();
        };
        std::ranges::copy_if(store.waitingRuns(), std::back_inserter(runs), wasPlayed);
        const QString problem = store.recordingProblem().isEmpty()
                                    ? QObject::tr("Another program is using the database.")
                                    : store.recordingProblem();
        if (!runs.empty())
            account << QObject::tr("%1 that you played could not be saved. %2")
                           .arg(toQt(counted(std::ssize(runs), "run")), problem);
    }

    void saveIn(const std::filesystem::path& folder) const {
        for (const Preset& preset : edits)
            writeFileAtomically(unusedFileFor(folder, preset.name, ".json"), formatWhole(preset));
        if (runs.empty())
            return;
        Database database(unusedFileFor(folder, "runs", ".sqlite"), Database::Access::Write);
        storeRuns(database, runs);
    }
};

/// Until every change has been tried, or the user gives up.
void waitForDatabase(QWidget* window, RunStore& store) {
    using namespace std::chrono_literals;
    if (store.finishChangesWithin(500ms))
        return;
    QProgressDialog dialog(QObject::tr("Waiting for the database, to save the last changes.\n"
                                       "Another program may be using it."),
                           QObject::tr("Stop waiting"), 0, 0, window);
    QTimer poll;
    poll.callOnTimeout([&] {
        if (store.finishChangesWithin(0ms))
            dialog.accept();
    });
    poll.start(50ms);
    dialog.exec();
}

} // namespace

bool isSafeToClose(QWidget* window, const std::vector<DocumentManager*>& managers, RunStore& store) {
    waitForDatabase(window, store);
    Stranded stranded;
    for (DocumentManager* documents : managers)
        stranded.takeFrom(*documents);
    stranded.takeFrom(store);
    if (stranded.account.isEmpty())
        return true;

    enum Choice { SaveElsewhere, QuitAnyway };
    const std::optional<int> choice =
        prompts::choose(window, stranded.account.join(QStringLiteral("\n\n")),
                        {QObject::tr("Save elsewhere and quit…"), QObject::tr("Quit without saving")});
    if (choice != SaveElsewhere)
        return choice == QuitAnyway;

    const QString folder = QFileDialog::getExistingDirectory(
        window, QObject::tr("Choose a folder to save in"), QDir::homePath());
    bool isSaved = false;
    if (!folder.isEmpty())
        prompts::attempt(window, [&] {
            stranded.saveIn(pathFromText(folder.toStdString()));
            isSaved = true;
        });
    return isSaved;
}

} // namespace feelbench
