#include "app/gui/storage/CloseCheck.h"

#include "app/gui/common/Prompts.h"
#include "app/gui/presets/DocumentManager.h"
#include "app/gui/storage/RunStore.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "telemetry/RunWriter.h"
#include "widgets/Convert.h"

#include <QFileDialog>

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

    void takeFrom(Recorder::Backlog backlog) {
        const auto wasPlayed = [](const PlayedRun& run) {
            return run.series->player == kHumanPlayer && run.record.inputs.hasInput();
        };
        std::ranges::copy_if(backlog.runs, std::back_inserter(runs), wasPlayed);
        if (!runs.empty())
            account << QObject::tr("%1 that you played could not be saved. %2")
                           .arg(toQt(counted(std::ssize(runs), "run")), asSentence(backlog.cause));
    }

    void saveIn(const std::filesystem::path& folder) const {
        for (const Preset& preset : edits)
            writeFileAtomically(unusedFileFor(folder, preset.name, ".json"), formatPreset(preset));
        if (runs.empty())
            return;
        Database database(unusedFileFor(folder, "runs", ".sqlite"), Database::Access::Write);
        storeRuns(database, runs);
    }
};

} // namespace

bool isSafeToClose(QWidget* window, const std::vector<DocumentManager*>& managers, RunStore& store) {
    Stranded stranded;
    for (DocumentManager* documents : managers)
        stranded.takeFrom(*documents);
    stranded.takeFrom(store.backlog());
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
