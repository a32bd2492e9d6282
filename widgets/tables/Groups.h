#pragma once

#include <QTreeWidget>

/// A read-only list whose rows stand under headings that fold.
namespace feelbench {

QTreeWidget* makeGroupedList(const char* objectName, const QString& purpose, const QStringList& columns);

/// Nothing, if it has no rows. A row of one cell takes the whole width.
void addGroup(QTreeWidget& list, const QString& title, const QList<QStringList>& rows, bool open,
              const QColor& ink = {});

} // namespace feelbench
