#include "app/gui/csv/RunFiles.h"

#include "app/core/csv/ExportRuns.h"
#include "app/gui/common/Fields.h"
#include "app/gui/common/Job.h"
#include "app/gui/common/Prompts.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "widgets/Convert.h"

#include <QFileDialog>
#include <QProgressDialog>

namespace feelbench {
namespace {

const QStringList kLogPatterns{"*.csv",   "*.tsv",    "*.txt",  "*.log",
                               "*.jsonl", "*.ndjson", "*.xlog", "*logfile"};

} // namespace

bool isLog(const QString& path) {
    const QFileInfo info(path);
    return !info.isDir() && QDir::match(kLogPatterns, info.fileName());
}

QStringList askForLogs(QWidget* window) {
    return QFileDialog::getOpenFileNames(
        window, QObject::tr("Import runs"), {},
        QObject::tr("Logs (%1);;All files (*)").arg(kLogPatterns.join(u' ')));
}

void exportRunsTo(const std::filesystem::path& file, QWidget* window, const std::filesystem::path& database) {
    QProgressDialog progress(QObject::tr("Exporting runs…"), QObject::tr("Cancel"), 0, 0, window);
    progress.setWindowTitle(QObject::tr("Export runs"));
    QString message;
    Job job;
    job.start([&](Job::Link& link) { return csv::exportRuns(database, file, link.stop()); },
              [&](const Attempt<std::int64_t>& runs) {
                  message = runs.value ? QObject::tr("Exported %1 to %2.")
                                             .arg(toQt(counted(*runs.value, "run")), toQt(textOf(file)))
                                       : runs.problem;
                  progress.accept();
              });
    progress.exec();
    if (!message.isEmpty())
        prompts::tell(window, message);
}

void exportRuns(QWidget* window, const std::filesystem::path& database) {
    if (std::error_code ignored; !std::filesystem::exists(database, ignored))
        prompts::tell(window, QObject::tr("There are no runs to export yet."));
    else if (const auto file = askWhereToSave(window, QObject::tr("Export runs"), QStringLiteral("runs.csv"),
                                              QObject::tr("CSV files (*.csv)")))
        exportRunsTo(*file, window, database);
}

} // namespace feelbench
