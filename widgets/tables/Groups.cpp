#include "widgets/tables/Groups.h"

#include "widgets/Convert.h"

#include <QHeaderView>

namespace feelbench {

QTreeWidget* makeGroupedList(const char* objectName, const QString& purpose, const QStringList& columns) {
    auto* list = new QTreeWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(purpose);
    list->setHeaderLabels(columns);
    list->setAlternatingRowColors(true);
    list->setUniformRowHeights(true);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setResizeContentsPrecision(200);
    return list;
}

void addGroup(QTreeWidget& list, const QString& title, const QList<QStringList>& rows, bool open,
              const QColor& ink) {
    if (rows.isEmpty())
        return;
    auto* group = new QTreeWidgetItem({QStringLiteral("%1 (%2)").arg(title, QString::number(rows.size()))});
    QFont bold = list.font();
    bold.setBold(true);
    group->setFont(0, bold);
    if (ink.isValid())
        group->setForeground(0, ink);
    for (const QStringList& cells : rows)
        group->addChild(new QTreeWidgetItem(cells));
    list.addTopLevelItem(group);
    group->setFirstColumnSpanned(true);
    for (int row = 0; row < rows.size(); ++row) {
        if (rows[row].size() == 1) {
            group->child(row)->setFirstColumnSpanned(true);
            group->child(row)->setToolTip(0, asRichText(rows[row].front()));
        }
    }
    group->setExpanded(open);
}

} // namespace feelbench
