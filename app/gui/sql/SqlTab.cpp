#include "app/gui/sql/SqlTab.h"

#include "app/core/sql/Events.h"
#include "app/gui/sql/SchemaTree.h"
#include "presets/Files.h"
#include "simcore/base/Text.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/tables/Table.h"

#include <QBoxLayout>
#include <QFileDialog>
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

QToolButton* makeButton(const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(tip);
    return button;
}

QWidget* makePane(QWidget* content, QLayout* buttons) {
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->setSpacing(6);
    layout->addWidget(content, 1);
    layout->addLayout(buttons);
    return pane;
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

SqlTab::SqlTab(std::filesystem::path database, GameList games)
    : database_(std::move(database)), games_(games), schema_(new SchemaTree(database_)) {
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(schema_);
    splitter->addWidget(makeEditorPane());
    splitter->addWidget(makeResultPane());
    splitter->setSizes({140, 380, 530});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    QAction* run = addAction(tr("Run the query"), this, &SqlTab::runEditorsQuery);
    run->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    run->setShortcutContext(Qt::WidgetWithChildrenShortcut);

    connect(schema_, &SchemaTree::nameChosen, this, [this](const QString& name) {
        editor_->insertPlainText(name);
        editor_->setFocus();
    });
    connect(&job_, &SqlJob::busyChanged, this, &SqlTab::updateButtons);
    connect(&job_, &SqlJob::cancelled, this, [this] { status_->setText(tr("Cancelled.")); });
    connect(&job_, &SqlJob::failed, this,
            [this](const QString& cause) { showMessage(cause, theme().error); });
    showMessage(tr("Write a query and press Ctrl+Return, or choose an example."), theme().dimText);
}

QWidget* SqlTab::makeEditorPane() {
    editor_ = new QPlainTextEdit(toQt(sqlExamples().front().sql));
    editor_->setAccessibleName(tr("Query"));
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(12);
    editor_->setFont(font);
    editor_->setTabChangesFocus(true);

    run_ = makeButton(tr("Run"), tr("Run the query (Ctrl+Return). It can only read"));
    run_->setProperty("role", "primary");
    cancel_ = makeButton(tr("Cancel"), {});
    examples_ = makeExamplesButton();
    connect(run_, &QToolButton::clicked, this, &SqlTab::runEditorsQuery);
    connect(cancel_, &QToolButton::clicked, &job_, &SqlJob::cancel);

    QLabel* cursor = makeLabel({}, "dim");
    connect(editor_, &QPlainTextEdit::cursorPositionChanged, cursor, [this, cursor] {
        const QTextCursor at = editor_->textCursor();
        cursor->setText(tr("Line %1, column %2").arg(at.blockNumber() + 1).arg(at.positionInBlock() + 1));
    });

    auto* buttons = new QHBoxLayout;
    for (QToolButton* button : {run_, cancel_, examples_})
        buttons->addWidget(button);
    buttons->addStretch();
    buttons->addWidget(cursor);
    return makePane(editor_, buttons);
}

QToolButton* SqlTab::makeExamplesButton() {
    QToolButton* button = makeButton(tr("Examples ▾"), tr("Replace the query. Ctrl+Z brings yours back"));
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
    connect(table_, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (const auto run = model_.result().runAt(index.row()))
            emit runChosen(*run);
    });

    message_ = makeLabel({});
    message_->setObjectName("message");
    message_->setAlignment(Qt::AlignCenter);
    message_->setWordWrap(true);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pages_ = new QStackedWidget;
    pages_->addWidget(message_);
    pages_->addWidget(table_);

    status_ = makeLabel({}, "dim");
    status_->setObjectName("status");
    status_->setWordWrap(true);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    derive_ = makeButton(tr("Derive events"),
                         tr("Replay the runs in the result's run or id column, to fill the events view"));
    export_ = makeButton(tr("Export CSV…"), tr("Save every row of the result"));
    connect(derive_, &QToolButton::clicked, this, &SqlTab::deriveEventsOfResult);
    connect(export_, &QToolButton::clicked, this, &SqlTab::askWhereToExport);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(status_, 1);
    buttons->addWidget(derive_);
    buttons->addWidget(export_);
    return makePane(pages_, buttons);
}

void SqlTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    schema_->refresh();
    if (std::error_code ignored; !job_.isBusy() && !std::filesystem::exists(database_, ignored))
        runEditorsQuery(); // which says what to do about it
}

void SqlTab::runEditorsQuery() {
    if (job_.isBusy())
        return;
    if (std::error_code ignored; !std::filesystem::exists(database_, ignored)) {
        showMessage(tr("No runs are recorded yet.\nPlay one or simulate a batch, then run a query here."),
                    theme().dimText);
        return;
    }
    message_->clear(); // the last query's error is not this one's
    status_->setText(tr("Running…"));
    schema_->refresh();
    query(editor_->toPlainText().toStdString());
}

void SqlTab::query(const std::string& sql, const QString& news) {
    job_.start([this, sql, news](const std::stop_token& stop) -> SqlJob::Delivery {
        return [this, sql, news, result = runQuery(database_, sql, stop)]() mutable {
            status_->setText(news.isEmpty() ? describe(result) : news);
            showResult(sql, std::move(result));
        };
    });
}

void SqlTab::deriveEventsOfResult() {
    status_->setText(tr("Replaying…"));
    const auto progressed = [this](std::int64_t done, std::int64_t total) {
        if (done % (total / 200 + 1) != 0)
            return;
        const QString text = tr("Replaying %1: %2%").arg(toQt(counted(total, "run"))).arg(100 * done / total);
        QMetaObject::invokeMethod(this, [this, text] { status_->setText(text); });
    };
    // Asking again could give other rows, so the shown ones count whenever they are all.
    job_.start([this, progressed, sql = shownSql_, shown = runsIn(model_.result()),
                isWhole = !model_.result().hasMoreRows](const std::stop_token& stop) -> SqlJob::Delivery {
        const EventCounts counts = isWhole ? deriveEvents(database_, shown, games_, progressed, stop)
                                           : deriveEventsOfQuery(database_, sql, games_, progressed, stop);
        return [this, sql, counts] { query(sql, toQt(counts.describe())); };
    });
}

void SqlTab::askWhereToExport() {
    const QString file = QFileDialog::getSaveFileName(this, tr("Export the result"),
                                                      QStringLiteral("query.csv"), tr("CSV files (*.csv)"));
    if (!file.isEmpty())
        exportResult(pathFromText(file.toStdString()));
}

void SqlTab::exportResult(const std::filesystem::path& csv) {
    status_->setText(tr("Exporting…"));
    job_.start([this, csv, sql = shownSql_](const std::stop_token& stop) -> SqlJob::Delivery {
        const QString rows = toQt(counted(exportQuery(database_, sql, csv, stop), "row"));
        return [this, csv, rows] {
            status_->setText(tr("Wrote %1 to %2.").arg(rows, toQt(textOf(csv.filename()))));
        };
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
}

void SqlTab::showMessage(const QString& text, const QColor& colour) {
    shownSql_.clear();
    model_.setResult({});
    status_->setText({});
    message_->setText(text);
    message_->setStyleSheet(QStringLiteral("color: %1").arg(colour.name()));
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
