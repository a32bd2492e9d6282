#include "widgets/tables/DifferenceDialog.h"

#include "simcore/base/Text.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace feelbench {

DifferenceDialog::DifferenceDialog(Columns columns, const std::vector<int>& ticked, QWidget* parent)
    : QDialog(parent), columns_(std::move(columns)), choices_(new QListWidget), search_(new QLineEdit),
      table_(new DifferenceTable), summary_(makeWrappingLabel({}, "dim")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Close)) {
    setWindowTitle(tr("Differences"));
    resize(1040, 600);
    choices_->setAccessibleName(tr("Presets"));
    choices_->setFixedWidth(180);
    choices_->setSpacing(2);
    choices_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const DifferenceTable::Column& column : columns_) {
        auto* choice = new QListWidgetItem(column.title, choices_);
        choice->setCheckState(std::ranges::count(ticked, choices_->row(choice)) > 0 ? Qt::Checked
                                                                                    : Qt::Unchecked);
    }
    search_->setPlaceholderText(tr("Search all parameters, also those that are the same"));
    search_->setAccessibleName(tr("Search parameters"));
    buttons_->button(QDialogButtonBox::Close)->setAutoDefault(false);

    connect(choices_, &QListWidget::itemChanged, this, &DifferenceDialog::showRows);
    connect(search_, &QLineEdit::textChanged, this, &DifferenceDialog::showRows);
    connect(table_, &DifferenceTable::refused, this, &DifferenceDialog::refuse);
    connect(table_, &DifferenceTable::proposed, this,
            [this](int column, std::size_t index, std::optional<double> value) {
                emit proposed(tickedColumns().at(column), index, value);
            });
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

    setLayout(makeColumn(
        {{makeRow({choices_, {makeColumn({search_, table_}), 1}}), 1}, makeRow({{summary_, 1}, buttons_})}));
    showRows();
    table_->setFocus();
}

std::vector<int> DifferenceDialog::tickedColumns() const {
    std::vector<int> ticked;
    for (int row = 0; row < choices_->count(); ++row)
        if (choices_->item(row)->checkState() == Qt::Checked)
            ticked.push_back(row);
    return ticked;
}

DifferenceDialog::Columns DifferenceDialog::shownColumns() const {
    Columns shown;
    for (const int column : tickedColumns())
        shown.push_back(columns_[column]);
    return shown;
}

void DifferenceDialog::showRows() {
    table_->showColumns(shownColumns(), search_->text());
    summarise();
}

void DifferenceDialog::updateColumns(Columns columns) {
    columns_ = std::move(columns);
    table_->updateColumns(shownColumns());
    summarise();
}

void DifferenceDialog::refuse(const QString& reason) {
    setRole(*summary_, "error");
    summary_->setText(reason);
}

void DifferenceDialog::summarise() {
    const Columns shown = shownColumns();
    QStringList sentences;
    if (shown.size() < 2)
        sentences << tr("Tick two presets or more.");
    else if (table_->differingRows() > 0)
        sentences << tr("They differ in %1.").arg(toQt(counted(table_->differingRows(), "value")));
    else if (search_->text().trimmed().isEmpty())
        sentences << tr("All their values are the same.");
    if (std::ranges::any_of(shown, &DifferenceTable::Column::isEditable))
        sentences << tr("Type over a value to change it.");
    if (std::ranges::any_of(shown,
                            [](const auto& column) { return column.isEditable && column.preset.inherited; }))
        sentences << tr("Grey ones are inherited, and Delete gives one back to the parent.");
    setRole(*summary_, "dim");
    summary_->setText(sentences.join(u' '));
}

} // namespace feelbench
