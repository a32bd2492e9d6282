#include "widgets/tables/DifferenceDialog.h"

#include "simcore/base/Text.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"
#include "widgets/tables/Table.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>

namespace feelbench {

DifferenceTable::DifferenceTable() : QTableWidget(0, 5) {
    setAccessibleName(tr("Differences"));
    styleAsList(*this);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int words : {0, 1, 4})
        horizontalHeader()->setSectionResizeMode(words, QHeaderView::ResizeToContents);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
}

void DifferenceTable::setTitles(const QString& left, const QString& right) {
    setHorizontalHeaderLabels({tr("Group"), tr("Parameter"), left, right, tr("Affects")});
}

void DifferenceTable::showNothing() {
    setTitles(tr("Before"), tr("After"));
    setRowCount(0);
}

void DifferenceTable::compare(const QString& leftTitle, const Values& left, const QString& rightTitle,
                              const Values& right) {
    const std::vector<std::size_t> differing = left.differences(right);
    setTitles(leftTitle, rightTitle);
    setRowCount(static_cast<int>(differing.size()));
    for (int row = 0; row < rowCount(); ++row) {
        const std::size_t index = differing[row];
        const Param& param = left.schema()[index];
        const std::array<std::string, 5> cells{
            param.group, param.label, param.formatWithUnit(left[index]), param.formatWithUnit(right[index]),
            (param.affects == Affects::Gameplay ? tr("gameplay") : tr("presentation")).toStdString()};
        for (int column = 0; column < columnCount(); ++column) {
            auto* item = new QTableWidgetItem(toQt(cells[column]));
            item->setToolTip(asRichText(toQt(param.key + '\n' + param.help)));
            if (column == 0 || column == 4)
                item->setForeground(theme().dimText);
            setItem(row, column, item);
        }
    }
}

DifferenceDialog::DifferenceDialog(std::vector<Preset> presets, QWidget* parent)
    : QDialog(parent), presets_(std::move(presets)), left_(new QComboBox), right_(new QComboBox),
      table_(new DifferenceTable), summary_(makeLabel({}, "dim")) {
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

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    // Translators: it stands between two presets that are compared.
    QLayout* choosers = makeRow({{left_, 1}, makeLabel(tr("against")), {right_, 1}});
    setLayout(makeColumn({choosers, table_, makeRow({{summary_, 1}, buttons})}));
    refresh();
}

void DifferenceDialog::refresh() {
    const Preset& left = presets_[left_->currentIndex()];
    const Preset& right = presets_[right_->currentIndex()];
    table_->compare(toQt(left.name), left.values, toQt(right.name), right.values);
    summary_->setText(table_->rowCount() == 0
                          ? tr("All their values are the same.")
                          : tr("They differ in %1.").arg(toQt(counted(table_->rowCount(), "value"))));
}

} // namespace feelbench
