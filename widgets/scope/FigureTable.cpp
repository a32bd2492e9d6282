#include "widgets/scope/FigureTable.h"

#include "widgets/Theme.h"
#include "widgets/scope/QuantityText.h"
#include "widgets/tables/Table.h"

namespace feelbench {
namespace {

constexpr int kNameWidth = 160;
constexpr int kNumberWidth = 92;

Qt::Alignment alignmentOf(int column) {
    return (column == FigureTable::Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter;
}

/// Of the numbers as they are shown, so that a row adds up.
QString changeText(const Quantity& quantity, std::optional<double> saved, std::optional<double> edited) {
    if (!saved || !edited)
        return saved == edited ? QString() : FigureTable::tr("differs");
    const double change = asShown(quantity, *edited) - asShown(quantity, *saved);
    if (change == 0)
        return {};
    return (change > 0 ? QStringLiteral("+") : QString()) + withUnit(quantity, change);
}

} // namespace

FigureTable::FigureTable(QWidget* parent) : QTableWidget(0, ColumnCount, parent) {
    setObjectName("feelFigures");
    setAccessibleName(tr("Feel figures"));
    styleAsList(*this);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalHeaderLabels({tr("Standard input"), tr("Saved"), tr("Edited"), tr("Change")});
    for (int column = 0; column < ColumnCount; ++column)
        horizontalHeaderItem(column)->setTextAlignment(alignmentOf(column));
    horizontalHeader()->setDefaultSectionSize(kNumberWidth);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(Name, QHeaderView::Stretch);
    setFixedWidth(kNameWidth + 3 * kNumberWidth);
    onThemeChange(this, [this] { colourCells(); });
}

void FigureTable::setQuantities(std::vector<Quantity> quantities) {
    quantities_ = std::move(quantities);
    setRowCount(static_cast<int>(quantities_.size()));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < ColumnCount; ++column) {
            auto* cell = new QTableWidgetItem(column == Name ? toQt(quantities_[row].label) : QString());
            cell->setTextAlignment(alignmentOf(column));
            cell->setToolTip(asRichText(toQt(quantities_[row].help)));
            setItem(row, column, cell);
        }
    }
    colourCells();
}

void FigureTable::colourCells() {
    for (int row = 0; row < rowCount(); ++row) {
        item(row, Saved)->setForeground(theme().dimText);
        item(row, Change)->setForeground(theme().changed);
    }
}

void FigureTable::showFigures(const Figures& saved, const Figures& edited) {
    for (int row = 0; row < rowCount(); ++row) {
        const Quantity& quantity = quantities_[row];
        const auto text = [&quantity](std::optional<double> value) {
            return value ? withUnit(quantity, *value) : tr("not reached");
        };
        item(row, Saved)->setText(text(saved.at(row)));
        item(row, Edited)->setText(text(edited.at(row)));
        item(row, Change)->setText(changeText(quantity, saved[row], edited[row]));
    }
}

} // namespace feelbench
