#include "app/gui/csv/ImportDialog.h"

#include "app/core/project/AddGame.h"
#include "app/core/workspace/AddedGames.h"
#include "app/gui/common/Fields.h"
#include "app/gui/common/Prompts.h"
#include "app/gui/csv/ImportChoices.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"
#include "widgets/tables/Table.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

namespace feelbench {
namespace {

constexpr int kMostColumnsShown = 200;

/// What becomes of a column, or nothing if it is left out.
QString useOf(const csv::Preview& log, std::size_t column) {
    for (const auto& [field, index] : log.columns.fields)
        if (index == column)
            return field == csv::Field::Duration
                       ? toQt(fmt::format("{}, {}", nameOf(field), csv::symbolOf(log.durationUnit)))
                       : toQt(nameOf(field));
    const bool isTag = std::ranges::count(log.columns.tags, column, &csv::Columns::Tag::column) > 0;
    return isTag ? ImportDialog::tr("tag") : QString();
}

QString nameOf(const std::filesystem::path& file) {
    return toQt(textOf(file.filename()));
}

QString summaryOf(const csv::ImportResult& result) {
    const auto runs = [](std::int64_t count) { return toQt(counted(count, "run")); };
    QStringList sentences{result.skipped == 0 ? ImportDialog::tr("Imported %1.").arg(runs(result.imported))
                                              : ImportDialog::tr("Imported %1. Skipped %2 stored already.")
                                                    .arg(runs(result.imported), runs(result.skipped))};
    if (result.completed > 0)
        sentences << ImportDialog::tr("Added tags, people or the like to %1.").arg(runs(result.completed));
    for (const std::string& surprise : result.surprises)
        sentences << toQt(surprise) + u'.';
    return sentences.join(u'\n');
}

/// Stands for files of which one cannot be read at all.
std::vector<csv::Preview> unreadable(csv::Problem problem) {
    std::vector<csv::Preview> logs(1);
    logs.front().columns.problems.push_back(std::move(problem));
    return logs;
}

} // namespace

ImportDialog::ImportDialog(Workspace workspace, std::vector<std::filesystem::path> files,
                           const std::string& game, QWidget* window)
    : QDialog(window), workspace_(std::move(workspace)), game_{game}, files_(std::move(files)),
      games_(named(new QComboBox, "game", tr("Game"))), choices_(new ImportChoices),
      rowsTitle_(makeLabel(tr("First rows"), "heading")), rows_(new QTableWidget),
      status_(makeWrappingLabel({}, "heading")), details_(new QPlainTextEdit) {
    setWindowTitle(
        tr("Import runs from %1")
            .arg(files_.size() == 1 ? nameOf(files_.front()) : toQt(counted(std::ssize(files_), "file"))));
    resizeWithinScreen(*this, {1120, 680});

    styleAsList(*rows_);
    rows_->horizontalHeader()->setStretchLastSection(true);
    rows_->setAccessibleName(tr("First rows"));
    rowsTitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    details_->setAccessibleName(tr("Problems"));
    details_->setReadOnly(true);
    details_->setTabChangesFocus(true);
    details_->setMaximumHeight(84);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    import_ = buttons->button(QDialogButtonBox::Ok);
    import_->setText(tr("Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::startImport);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);

    setLayout(makeColumn({makeGameChoice(), choices_, rowsTitle_, {rows_, 1}, status_, details_, buttons}));
    connect(choices_, &ImportChoices::changed, this, &ImportDialog::check);
    connect(choices_, &ImportChoices::unfolded, this, [this] {
        resizeWithinScreen(*this, size().expandedTo({0, 820}));
    });
    check();
}

/// The list has an item for no choice, one for each game, and one for a new game.
QLayout* ImportDialog::makeGameChoice() {
    games_->addItem(
        tr("That of each row's preset, or else %1").arg(toQt(workspace_.games.front()->info().title)),
        QString(""));
    for (const GameDescription* game : workspace_.games)
        games_->addItem(toQt(game->info().title), toQt(game->info().id));
    games_->addItem(tr("A new game…"));
    games_->setCurrentIndex(games_->findData(toQt(game_.id)));
    games_->setToolTip(tr("The game of rows that name none"));
    connect(games_, &QComboBox::activated, this, &ImportDialog::chooseGame);
    return makeRow({makeLabel(tr("Game"), "heading"), games_, kSpace});
}

void ImportDialog::chooseGame(int index) {
    if (index + 1 < games_->count()) {
        const bool isNew = index > std::ssize(workspace_.games);
        game_ = {chosenKey(*games_),
                 isNew ? std::optional(games_->currentText().toStdString()) : std::nullopt};
    } else {
        prompts::askForName(
            this, tr("A new game"), tr("It will be known from its logs alone. Its name:"), {},
            [&](const std::string& name) {
                game_ = {unusedGameId(workspace_, gameIdFor(checkedName(name))), checkedName(name)};
                games_->insertItem(index, toQt(checkedName(name)), toQt(game_.id));
            });
        games_->setCurrentIndex(games_->findData(toQt(game_.id)));
    }
    check();
}

void ImportDialog::check() {
    import_->setEnabled(false);
    status_->setText(tr("Reading…"));
    details_->setVisible(!details_->document()->isEmpty());
    job_.start(
        [where = workspace_, files = files_, game = game_, chosen = choices_->options()](Job::Link& link) {
            const csv::ImportOptions options = csv::withGamesFor(chosen, game, where, where.database());
            std::vector<csv::Preview> logs;
            try {
                for (const std::filesystem::path& file : files)
                    logs.push_back(csv::previewRuns(file, options, link.stop()));
            } catch (const csv::ProblemError& error) {
                return unreadable(error.problem);
            }
            return logs;
        },
        [this](const Attempt<std::vector<csv::Preview>>& attempt) {
            const auto logs = attempt.value.value_or(unreadable({attempt.problem.toStdString()}));
            showLogs(logs);
            showVerdict(logs);
        });
}

/// Of several files, the one on show is the first that needs attention.
void ImportDialog::showLogs(const std::vector<csv::Preview>& logs) {
    const auto troubled = std::ranges::find_if_not(logs, &csv::Preview::canImport);
    const std::size_t shown = troubled == logs.end() ? 0 : troubled - logs.begin();
    choices_->showColumns(logs[shown], logs);
    showRows(logs[shown]);
    if (files_.size() > 1)
        rowsTitle_->setText(tr("First rows of %1").arg(nameOf(files_[shown])));
}

void ImportDialog::showRows(const csv::Preview& log) {
    QStringList headings{tr("Line") + u'\n'};
    std::vector<bool> isKept{false};
    for (const QString& header : shownHeaders(log).mid(0, kMostColumnsShown)) {
        const QString use = useOf(log, isKept.size() - 1);
        isKept.push_back(!use.isEmpty());
        headings << header + u'\n' + (use.isEmpty() ? tr("left out") : QStringLiteral("→ ") + use);
    }
    rows_->clear();
    rows_->setColumnCount(static_cast<int>(headings.size()));
    rows_->setRowCount(static_cast<int>(log.firstRows.size()));
    rows_->setHorizontalHeaderLabels(headings);
    rows_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    rows_->horizontalHeader()->setMaximumSectionSize(280);
    for (int index = 0; index < rows_->rowCount(); ++index) {
        const csv::Row& row = log.firstRows[index];
        for (int column = 0; column < headings.size(); ++column) {
            auto* item = new QTableWidgetItem(column == 0 ? QString::number(row.line)
                                                          : shortened(row.textAt(column - 1)));
            if (!isKept[column])
                item->setForeground(theme().dimText);
            rows_->setItem(index, column, item);
        }
    }
    rows_->resizeColumnsToContents();
}

QStringList ImportDialog::messagesOn(const std::vector<csv::Preview>& logs) {
    QStringList problems;
    QStringList warnings;
    for (std::size_t index = 0; index < logs.size(); ++index) {
        const csv::Preview& log = logs[index];
        const QString file = logs.size() > 1 ? nameOf(files_[index]) + QStringLiteral(": ") : QString();
        for (const auto* list : {&log.columns.problems, &log.rowProblems, &log.warnings}) {
            for (const csv::Problem& problem : *list)
                (list == &log.warnings ? warnings : problems) << file + asSentence(problem.text);
            if (std::ranges::any_of(*list, &csv::Problem::needsRareOption))
                choices_->unfold();
        }
    }
    return problems + warnings;
}

void ImportDialog::showVerdict(const std::vector<csv::Preview>& logs) {
    bool lacksColumns = false;
    std::int64_t rows = 0;
    std::int64_t badRows = 0;
    std::int64_t filteredRows = 0;
    for (const csv::Preview& log : logs) {
        lacksColumns = lacksColumns || !log.columns.problems.empty();
        rows += log.rows;
        badRows += log.badRows;
        filteredRows += log.filteredRows;
    }
    QString status =
        tr("%1 found. Any that are stored already will be skipped.").arg(toQt(counted(rows, "run")));
    if (lacksColumns)
        status =
            logs.front().headers.empty() ? tr("The file cannot be read.") : tr("Choose the columns above.");
    else if (badRows > 0)
        status = tr("%1 of %2. Nothing is imported until every row can be read.")
                     .arg(toQt(counted(badRows, "bad row")), withThousands(rows));
    else if (filteredRows > 0)
        status += u' ' + tr("The conditions leave out %1.").arg(toQt(counted(filteredRows, "row")));
    showStatus(status, messagesOn(logs));
    import_->setEnabled(!lacksColumns && badRows == 0 && rows > 0);
    import_->setDefault(import_->isEnabled());
}

void ImportDialog::showStatus(const QString& status, const QStringList& details) {
    status_->setText(status);
    details_->setPlainText(details.join(u'\n'));
    details_->setVisible(!details.isEmpty());
}

void ImportDialog::startImport() {
    setImporting(true);
    showStatus(tr("Importing…"));
    job_.start(
        [where = workspace_, files = files_, game = game_, chosen = choices_->options()](Job::Link& link) {
            std::filesystem::create_directories(where.folder);
            csv::ImportResult result =
                csv::importRuns(where.database(), files,
                                csv::withGamesFor(chosen, game, where, where.database()), link.stop());
            for (const GameFile& learnt : result.games)
                keepWhatLogsShowed(where, learnt);
            return result;
        },
        [this](const Attempt<csv::ImportResult>& attempt) {
            setImporting(false);
            if (const auto& result = attempt.value) {
                summary_ = summaryOf(*result);
                if (!result->games.empty())
                    game_.id = result->games.front().id;
                wentAsShown_ = result->skipped == 0 && result->surprises.empty();
                accept();
            } else if (attempt.wasStopped) {
                reject();
            } else {
                showStatus(tr("Nothing was imported."), {attempt.problem});
            }
        });
}

void ImportDialog::setImporting(bool importing) {
    importing_ = importing;
    games_->setEnabled(!importing);
    choices_->setEnabled(!importing);
    import_->setEnabled(!importing);
}

void ImportDialog::reject() {
    job_.stop();
    if (importing_)
        showStatus(tr("Cancelling…"));
    else
        QDialog::reject();
}

} // namespace feelbench
