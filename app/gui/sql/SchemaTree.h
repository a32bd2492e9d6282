#pragma once

#include "app/core/sql/SqlGuide.h"
#include "app/gui/common/Job.h"

#include <QTreeWidget>

namespace feelbench {

/// A database's views and tables, with their columns.
class SchemaTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit SchemaTree(std::filesystem::path database);

    /// Reads the schema again in the background. If it cannot be read, the tree stays as it is.
    void refresh();

signals:
    /// In quotes, if SQL needs them.
    void nameChosen(const QString& name);

private:
    void showTables();

    std::filesystem::path database_;
    std::vector<SqlTable> tables_;
    Job job_;
};

} // namespace feelbench
