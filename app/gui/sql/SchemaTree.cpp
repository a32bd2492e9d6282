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
    setToolTip(tr("Double-click a name, or press Enter, to insert it. The views come first; the dim tables "
                  "under them may "
                  "change between versions"));
    setHeaderHidden(true);
    setIndentation(14);
    setExpandsOnDoubleClick(false);
    connect(this, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* item) { emit nameChosen(asIdentifier(item->text(0))); });
    onThemeChange(this, [this] { showTables(); });
}

void SchemaTree::refresh() {
    job_.start([database = database_](Job::Link& link) { return listTables(database, link.stop()); },
               [this](const Attempt<std::vector<SqlTable>>& attempt) {
                   if (!attempt.value || *attempt.value == tables_)
                       return; // keep what is unfolded
                   tables_ = *attempt.value;
                   showTables();
               });
}

void SchemaTree::showTables() {
    clear();
    for (const SqlTable& table : tables_) {
        auto* item = new QTreeWidgetItem(this, {toQt(table.name)});
        if (!table.isView)
            item->setForeground(0, theme().dimText);
        for (const std::string& column : table.columns)
            item->addChild(new QTreeWidgetItem({toQt(column)}));
    }
}

} // namespace feelbench
