#include "app/gui/sql/SqlTab.h"

#include "app/core/sql/Events.h"
#include "app/gui/common/Fields.h"
#include "app/gui/shell/GameTools.h"
#include "app/gui/sql/SchemaTree.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "widgets/Actions.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"
#include "widgets/tables/Table.h"

#include <QFontDatabase>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace feelbench {
namespace {

/// Fitting a column reads its cells, so only so many columns and rows are looked at.
constexpr int kFittedColumns = 40;
constexpr int kFittedRows = 30;
constexpr int kWidestColumn = 260;

QWidget* makePane(QWidget* content, QLayout* buttons) {
    return makePanel(makeColumn({{content, 1}, buttons}, {QMargins(8, 6, 8, 6), 6}));
}

QString describe(const SqlResult& result) {
    const QString rows = toQt(counted(std::ssize(result.rows), "row"));
    return result.hasMoreRows ? SqlTab::tr("The first %1. An export has all of them.").arg(rows) : rows;
}

std::vector<std::int64_t> runsIn(const SqlResult& result) {
    std::vector<std::int64_t> runs;
    for (std::size_t row = 0; row < result.rows.size(); ++row)
        if (const auto run = result.runAt(row))
            runs.push_back(*run);
    std::ranges::sort(runs);
    runs.erase(std::ranges::unique(runs).begin(), runs.end());
    return runs;
}

} // namespace

template <class Work, class Done>
void SqlTab::start(Work work, Done done) {
    job_.start(std::move(work), [this, done = std::move(done)](auto attempt) {
        if (attempt.value)
            done(std::move(*attempt.value));
        else if (attempt.wasStopped)
            status_->setText(tr("Cancelled."));
        else
            showMessage(attempt.problem, "error");
    });
}

SqlTab::SqlTab(std::filesystem::path database, GameList games)
    : database_(std::move(database)), games_(games), schema_(new SchemaTree(database_)) {
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(schema_);
    splitter->addWidget(makeEditorPane());
    splitter->addWidget(makeResultPane());
    splitter->setSizes({175, 365, 510});
    setLayout(makeColumn({splitter}, kNoMargins));

    QAction* run = addAction(tr("Run the query"), this, &SqlTab::runEditorsQuery);
    run->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    run->setShortcutContext(Qt::WidgetWithChildrenShortcut);

    connect(schema_, &SchemaTree::nameChosen, this, [this](const QString& name) {
        editor_->insertPlainText(name);
        editor_->setFocus();
    });
    connect(&job_, &Job::busyChanged, this, &SqlTab::updateButtons);
    connect(&job_, &Job::progressed, this, [this](qint64 done, qint64 total) {
        status_->setText(
            tr("Replaying %1: %2%").arg(toQt(counted(total, "run"))).arg(100 * done / std::max(total, 1LL)));
    });
    showMessage(tr("Write a query and press Ctrl+Return, or choose an example."), "dim");
}

QWidget* SqlTab::makeEditorPane() {
    editor_ = new QPlainTextEdit(toQt(sqlExamples().front().sql));
    editor_->setAccessibleName(tr("Query"));
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(12);
    editor_->setFont(font);
    editor_->setTabChangesFocus(true);

    run_ =
        makeToolButton(tr("Run", "verb"), "", "primary", tr("Run the query (Ctrl+Return). It can only read"));
    cancel_ = makeToolButton(tr("Cancel"), "");
    examples_ = makeExamplesButton();
    connect(run_, &QToolButton::clicked, this, &SqlTab::runEditorsQuery);
    connect(cancel_, &QToolButton::clicked, &job_, &Job::stop);

    QLabel* cursor = makeLabel({}, "dim");
    connect(editor_, &QPlainTextEdit::cursorPositionChanged, cursor, [this, cursor] {
        const QTextCursor at = editor_->textCursor();
        cursor->setText(tr("Line %1, column %2").arg(at.blockNumber() + 1).arg(at.positionInBlock() + 1));
    });

    return makePane(editor_, makeRow({run_, cancel_, examples_, kSpace, cursor}));
}

QToolButton* SqlTab::makeExamplesButton() {
    QToolButton* button =
        makeToolButton(tr("Examples ▾"), "", "", tr("Replace the query. Ctrl+Z brings yours back"));
    auto* menu = new QMenu(button);
    for (const SqlExample& example : sqlExamples()) {
        menu->addAction(toQt(example.title), this, [this, example] {
            editor_->selectAll();
            editor_->insertPlainText(toQt(example.sql));
            editor_->moveCursor(QTextCursor::Start);
            editor_->setFocus();
            runEditorsQuery();
        });
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QWidget* SqlTab::makeResultPane() {
    table_ = new QTableView;
    table_->setAccessibleName(tr("Result"));
    table_->setModel(&model_);
    styleAsList(*table_);
    table_->horizontalHeader()->setResizeContentsPrecision(kFittedRows);
    connect(table_, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (const auto run = model_.result().runAt(index.row()))
            emit runChosen(*run);
    });

    message_ = makeParagraph("message");
    message_->setAlignment(Qt::AlignCenter);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pages_ = new QStackedWidget;
    pages_->addWidget(message_);
    pages_->addWidget(table_);

    status_ = makeParagraph("status", "dim");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    derive_ = makeToolButton(tr("Derive events"), "", "",
                             tr("Replay the runs in the result's run or id column, to fill the events view"));
    export_ = makeToolButton(tr("Export CSV…"), "", "", tr("Save every row of the result"));
    connect(derive_, &QToolButton::clicked, this, &SqlTab::deriveEventsOfResult);
    connect(export_, &QToolButton::clicked, this, &SqlTab::askWhereToExport);

    return makePane(pages_, makeRow({{status_, 1}, derive_, export_}));
}

void SqlTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    schema_->refresh();
    explainMissingDatabase();
}

void SqlTab::setGame(const GameDescription& game) {
    game_ = &game;
    if (isVisible())
        explainMissingDatabase();
}

/// Returns whether it had to.
bool SqlTab::explainMissingDatabase() {
    if (std::error_code ignored; job_.isBusy() || std::filesystem::exists(database_, ignored))
        return false;
    showMessage(tr("No runs are recorded yet.\n%1").arg(howToGetRuns(*game_)), "dim");
    return true;
}

void SqlTab::runEditorsQuery() {
    if (job_.isBusy() || explainMissingDatabase())
        return;
    message_->clear(); // the last query's error is not this one's
    status_->setText(tr("Running…"));
    schema_->refresh();
    query(editor_->toPlainText().toStdString());
}

void SqlTab::query(const std::string& sql, const QString& news) {
    start([this, sql](Job::Link& link) { return runQuery(database_, sql, link.stop()); },
          [this, sql, news](SqlResult result) {
              status_->setText(news.isEmpty() ? describe(result) : news);
              showResult(sql, std::move(result));
          });
}

void SqlTab::deriveEventsOfResult() {
    status_->setText(tr("Replaying…"));
    // Asking again could give other rows, so the shown ones count whenever they are all.
    const auto derive = [this, sql = shownSql_, shown = runsIn(model_.result()),
                         isWhole = !model_.result().hasMoreRows](Job::Link& link) {
        return isWhole ? deriveEvents(database_, shown, games_, link.progress(), link.stop())
                       : deriveEventsOfQuery(database_, sql, games_, link.progress(), link.stop());
    };
    start(derive, [this](const EventCounts& counts) { query(shownSql_, toQt(counts.describe())); });
}

void SqlTab::askWhereToExport() {
    if (const auto file = askWhereToSave(this, tr("Export the result"), QStringLiteral("query.csv"),
                                         tr("CSV files (*.csv)")))
        exportResult(*file);
}

void SqlTab::exportResult(const std::filesystem::path& csv) {
    status_->setText(tr("Exporting…"));
    start([this, csv,
           sql = shownSql_](Job::Link& link) { return exportQuery(database_, sql, csv, link.stop()); },
          [this, csv](std::int64_t rows) {
              status_->setText(
                  tr("Wrote %1 to %2.").arg(toQt(counted(rows, "row")), toQt(textOf(csv.filename()))));
          });
}

void SqlTab::showResult(const std::string& sql, SqlResult result) {
    shownSql_ = sql;
    model_.setResult(std::move(result));
    pages_->setCurrentWidget(table_);
    for (int column = 0; column < std::min(model_.columnCount({}), kFittedColumns); ++column) {
        table_->resizeColumnToContents(column);
        table_->setColumnWidth(column, std::min(table_->columnWidth(column), kWidestColumn));
    }
    updateButtons();
}

void SqlTab::showMessage(const QString& text, const char* role) {
    shownSql_.clear();
    model_.setResult({});
    status_->setText({});
    message_->setText(text);
    setRole(*message_, role);
    pages_->setCurrentWidget(message_);
    updateButtons();
}

void SqlTab::updateButtons() {
    const bool idle = !job_.isBusy();
    run_->setVisible(idle);
    cancel_->setVisible(!idle);
    examples_->setEnabled(idle);
    derive_->setEnabled(idle && model_.result().runColumn && !model_.result().rows.empty());
    export_->setEnabled(idle && !shownSql_.empty());
}

} // namespace feelbench
