#include "widgets/tables/DifferenceDialog.h"

#include "simcore/base/Text.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/tables/Table.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QTableWidget>
#include <QVBoxLayout>

namespace feelbench {

DifferenceDialog::DifferenceDialog(std::vector<Preset> presets, QWidget* parent)
    : QDialog(parent), presets_(std::move(presets)), left_(new QComboBox), right_(new QComboBox),
      table_(new QTableWidget(0, 5)), summary_(makeLabel({}, "dim")) {
    setWindowTitle(tr("Differences"));
    resize(760, 520);
    left_->setAccessibleName(tr("First preset"));
    right_->setAccessibleName(tr("Second preset"));
    for (QComboBox* box : {left_, right_})
        for (const Preset& preset : presets_)
            box->addItem(toQt(preset.name));
    right_->setCurrentIndex(std::min(1, right_->count() - 1));
    for (QComboBox* box : {left_, right_})
        connect(box, &QComboBox::currentIndexChanged, this, &DifferenceDialog::refresh);

    styleAsList(*table_);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* choosers = new QHBoxLayout;
    choosers->addWidget(left_, 1);
    choosers->addWidget(makeLabel(tr("against")));
    choosers->addWidget(right_, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(summary_, 1);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(choosers);
    layout->addWidget(table_);
    layout->addLayout(bottom);
    refresh();
}

void DifferenceDialog::refresh() {
    const Preset& left = presets_[left_->currentIndex()];
    const Preset& right = presets_[right_->currentIndex()];
    const std::vector<std::size_t> differing = left.values.differences(right.values);

    table_->setHorizontalHeaderLabels(
        {tr("Group"), tr("Parameter"), toQt(left.name), toQt(right.name), tr("Affects")});
    table_->setRowCount(static_cast<int>(differing.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const std::size_t index = differing[row];
        const Param& param = left.values.schema()[index];
        const std::array<std::string, 5> cells{
            param.group, param.label, param.formatWithUnit(left.values[index]),
            param.formatWithUnit(right.values[index]), std::string(nameOf(param.affects))};
        for (int column = 0; column < table_->columnCount(); ++column) {
            auto* item = new QTableWidgetItem(toQt(cells[column]));
            item->setToolTip(asRichText(toQt(param.key + '\n' + param.help)));
            if (column == 0 || column == 4)
                item->setForeground(theme().dimText);
            table_->setItem(row, column, item);
        }
    }
    summary_->setText(differing.empty()
                          ? tr("All their values are the same.")
                          : tr("They differ in %1.").arg(toQt(counted(std::ssize(differing), "value"))));
}

} // namespace feelbench
