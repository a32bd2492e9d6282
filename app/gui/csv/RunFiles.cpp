#include "app/gui/csv/RunFiles.h"

#include "app/core/csv/ExportRuns.h"
#include "app/gui/Prompts.h"
#include "app/gui/csv/Background.h"
#include "app/gui/csv/ImportDialog.h"
#include "presets/Files.h"
#include "simcore/base/Text.h"
#include "widgets/Convert.h"

#include <QFileDialog>
#include <QProgressDialog>

namespace feelbench {
namespace {

std::optional<std::filesystem::path> chosenIn(QFileDialog& chooser) {
    if (chooser.exec() != QDialog::Accepted)
        return std::nullopt;
    return pathFromText(chooser.selectedFiles().front().toStdString());
}

} // namespace

void importRuns(QWidget* window, const std::filesystem::path& database, std::function<void()> onImported) {
    QFileDialog chooser(window, QObject::tr("Import runs"), {},
                        QObject::tr("CSV files (*.csv *.tsv *.txt *.log);;All files (*)"));
    chooser.setFileMode(QFileDialog::ExistingFile);
    const auto file = chosenIn(chooser);
    if (!file)
        return;

    ImportDialog dialog(database, *file, window);
    QObject::connect(&dialog, &QDialog::accepted, &dialog, std::move(onImported));
    if (dialog.exec() == QDialog::Accepted)
        prompts::tell(window, dialog.summary());
}

void exportRuns(QWidget* window, const std::filesystem::path& database) {
    if (std::error_code ignored; !std::filesystem::exists(database, ignored)) {
        prompts::tell(window, QObject::tr("There are no runs to export yet."));
        return;
    }
    QFileDialog chooser(window, QObject::tr("Export runs"), QStringLiteral("runs.csv"),
                        QObject::tr("CSV files (*.csv)"));
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(QStringLiteral("csv"));
    const auto file = chosenIn(chooser);
    if (!file)
        return;

    QProgressDialog progress(QObject::tr("Exporting runs…"), QObject::tr("Cancel"), 0, 0, window);
    progress.setWindowTitle(QObject::tr("Export runs"));
    QString message;
    inBackground(
        &progress,
        [database, file](const std::stop_token& stop) { return csv::exportRuns(database, *file, stop); },
        [&](const Attempt<std::int64_t>& runs) {
            message = runs.value ? QObject::tr("Exported %1 to %2.")
                                       .arg(toQt(counted(*runs.value, "run")), toQt(textOf(*file)))
                                 : asSentence(runs.error);
            progress.accept();
        });
    progress.exec();
    if (!message.isEmpty())
        prompts::tell(window, message);
}

} // namespace feelbench
