#include "app/gui/sql/SchemaTree.h"

#include "widgets/Convert.h"
#include "widgets/Theme.h"

#include <QRegularExpression>

namespace feelbench {
namespace {

QString asIdentifier(QString name) {
    static const QRegularExpression plain(QStringLiteral("^[A-Za-z_]\\w*$"));
    return plain.match(name).hasMatch() ? name : u'"' + name.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

} // namespace

SchemaTree::SchemaTree(std::filesystem::path database) : database_(std::move(database)) {
    setAccessibleName(tr("Views and tables"));
    setToolTip(tr("Double-click a name to insert it. The views come first; the dim tables under them may "
                  "change between versions"));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setIndentation(14);
    setExpandsOnDoubleClick(false);
    connect(this, &QTreeWidget::itemDoubleClicked, this,
            [this](const QTreeWidgetItem* item) { emit nameChosen(asIdentifier(item->text(0))); });
    connect(&job_, &SqlJob::busyChanged, this, [this] {
        if (refreshIsOwed_)
            refresh();
    });
}

void SchemaTree::refresh() {
    refreshIsOwed_ = job_.isBusy();
    job_.start([this, database = database_](const std::stop_token& stop) -> SqlJob::Delivery {
        return [this, tables = listTables(database, stop)] { setTables(tables); };
    });
}

void SchemaTree::setTables(const std::vector<SqlTable>& tables) {
    if (tables == tables_)
        return; // keep what is unfolded
    tables_ = tables;
    clear();
    for (const SqlTable& table : tables) {
        auto* item = new QTreeWidgetItem(this, {toQt(table.name)});
        item->setForeground(0, table.isView ? theme().text : theme().dimText);
        for (const std::string& column : table.columns)
            item->addChild(new QTreeWidgetItem({toQt(column)}));
    }
}

} // namespace feelbench
