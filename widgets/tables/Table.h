#pragma once

#include <QHeaderView>
#include <QTableView>

namespace feelbench {

/// Gives a table the workbench's look: whole read-only rows, with no grid.
inline void styleAsList(QTableView& table) {
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setAlternatingRowColors(true);
    table.setTabKeyNavigation(false);
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(24);
    table.horizontalHeader()->setHighlightSections(false);
}

} // namespace feelbench
