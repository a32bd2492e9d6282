#include "app/gui/RunsTab.h"

#include "widgets/tables/Table.h"

namespace feelbench {

RunsTab::RunsTab(RunStore& store) : store_(store) {
    setAccessibleName(tr("Runs"));
    setModel(&runs_);
    styleAsList(*this);
    constexpr std::array<int, kRunColumns> kWidths{62, 134, 96, 74, 62, 86, 68, 56, 92, 70, 90, 66, 56};
    for (int column = 0; column < kRunColumns; ++column)
        setColumnWidth(column, kWidths[column]);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSortIndicator(static_cast<int>(order_), Qt::DescendingOrder);
    setSortingEnabled(true);

    setToolTip(tr("Double-click a run to watch it"));
    const auto choose = [this](const QModelIndex& index) { emit runChosen(runs_.idAt(index.row())); };
    connect(this, &QTableView::doubleClicked, this, choose);
    QAction* watch = addAction(tr("Watch this run"), Qt::Key_Return, this, [this, choose] {
        if (currentIndex().isValid())
            choose(currentIndex());
    });
    watch->setShortcutContext(Qt::WidgetShortcut);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    // Whoever has scrolled down is reading those rows, so new runs at the top must not push them away.
    connect(&runs_, &RunsModel::rowsInserted, this, [this](const QModelIndex&, int first, int last) {
        if (const int top = rowAt(0); top > 0)
            scrollTo(runs_.index(top + last - first + 1, 0), PositionAtTop);
    });
    connect(&store, &RunStore::changed, this, &RunsTab::refresh);
    connect(&runs_, &RunsModel::orderWanted, this, [this](RunColumn column, bool descending) {
        order_ = column;
        descending_ = descending;
        refresh();
    });
    connect(&runs_, &RunsModel::rowsWanted, this, [this](const std::vector<std::int64_t>& ids) {
        store_.ask([ids](Database& database) { return loadRunRows(database, ids); },
                   [this](const std::optional<std::vector<RunRow>>& rows) {
                       if (rows)
                           runs_.addRows(*rows);
                   });
    });
}

void RunsTab::setGame(const Game& game) {
    if (std::exchange(game_, &game) != &game)
        refresh();
}

void RunsTab::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    if (stale_)
        refresh();
}

void RunsTab::refresh() {
    stale_ = asking_ || !isVisible();
    if (stale_)
        return;
    asking_ = true;
    store_.ask([game = game_, order = order_, descending = descending_](
                   Database& database) { return sortedRunIds(database, game->info().id, order, descending); },
               [this, game = game_](std::optional<std::vector<std::int64_t>> ids) {
                   asking_ = false;
                   runs_.setRuns(game->info(), std::move(ids).value_or(std::vector<std::int64_t>()));
                   if (stale_)
                       refresh();
               });
}

} // namespace feelbench
