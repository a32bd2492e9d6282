#include "widgets/PresetList.h"

#include "widgets/Convert.h"
#include "widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace feelbench {
namespace {

enum Role { DetailRole = Qt::UserRole, ColourRole, EditedRole, DepthRole };

constexpr int kTickZoneWidth = 40;

class RowPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {120, 44}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const QRect row = option.rect.adjusted(6, 1, -6, -1);
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->setPen(option.state & QStyle::State_HasFocus ? QPen(theme().accent) : QPen(Qt::NoPen));
            painter->setBrush(option.state & QStyle::State_Selected ? theme().selection : theme().stripe);
            painter->drawRoundedRect(row, 6, 6);
        }

        const bool edited = index.data(EditedRole).toBool();
        const QRect text =
            row.adjusted(9 + 14 * std::min(index.data(DepthRole).toInt(), 4), 4, 10 - kTickZoneWidth, -5);
        QFont font = option.font;
        font.setWeight(option.state & QStyle::State_Selected ? QFont::Bold : QFont::Normal);
        const QString mark = edited ? QStringLiteral(" •") : QString();
        const QFontMetrics metrics(font);
        painter->setFont(font);
        painter->setPen(theme().text);
        painter->drawText(text, Qt::AlignTop,
                          metrics.elidedText(index.data().toString(), Qt::ElideRight,
                                             text.width() - metrics.horizontalAdvance(mark)) +
                              mark);
        font.setWeight(QFont::Normal);
        font.setPixelSize(11);
        painter->setFont(font);
        painter->setPen(edited ? theme().changed : theme().dimText);
        painter->drawText(
            text, Qt::AlignBottom,
            QFontMetrics(font).elidedText(index.data(DetailRole).toString(), Qt::ElideRight, text.width()));

        paintTick(*painter, QRectF(row.right() - 24.5, row.center().y() - 6.5, 15, 15), index);
        painter->restore();
    }

private:
    static void paintTick(QPainter& painter, const QRectF& box, const QModelIndex& index) {
        const bool ticked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        const auto colour = index.data(ColourRole).value<QColor>();
        painter.setPen(ticked ? colour : theme().dimText);
        painter.setBrush(ticked ? QBrush(colour) : QBrush());
        painter.drawRoundedRect(box, 4, 4);
        if (ticked) {
            painter.setPen(QPen(qGray(colour.rgb()) < 110 ? overlay().text : overlay().tick, 2));
            painter.drawPolyline(QPolygonF({{3.5, 8}, {6.5, 11}, {11.5, 4.5}}).translated(box.topLeft()));
        }
    }
};

void toggleTick(QListWidgetItem& item) {
    item.setCheckState(item.checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
}

} // namespace

PresetList::PresetList(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Presets"));
    setWhatsThis(tr("Presets: ↑ ↓ choose one, and Space ticks it for the charts."));
    setItemDelegate(new RowPainter(this));
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::currentTextChanged, this, &PresetList::chosen);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* changed) {
        emit ticked(changed->text(), changed->checkState() == Qt::Checked);
    });
}

void PresetList::showRows(const std::vector<Row>& rows, const QString& current) {
    const QSignalBlocker blocker(this);
    while (count() > std::ssize(rows))
        delete takeItem(count() - 1);
    for (int i = 0; i < std::ssize(rows); ++i) {
        const Row& row = rows[i];
        QListWidgetItem* shown = i < count() ? item(i) : new QListWidgetItem(this);
        shown->setText(row.name);
        shown->setToolTip(asRichText(row.notes.isEmpty() ? row.name : row.name + u'\n' + row.notes));
        shown->setCheckState(row.ticked ? Qt::Checked : Qt::Unchecked);
        shown->setData(Qt::AccessibleDescriptionRole, row.detail);
        shown->setData(DetailRole, row.detail);
        shown->setData(ColourRole, row.colour);
        shown->setData(EditedRole, row.edited);
        shown->setData(DepthRole, row.depth);
        if (row.name == current && currentItem() != shown)
            setCurrentItem(shown);
    }
}

/// A notice takes height from the list, and must not push the preset in hand out of sight.
void PresetList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    scrollTo(currentIndex());
}

void PresetList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentItem() != nullptr)
        toggleTick(*currentItem());
    else
        QListWidget::keyPressEvent(event);
}

void PresetList::mousePressEvent(QMouseEvent* event) {
    QListWidgetItem* pressed = itemAt(event->pos());
    if (pressed == nullptr)
        return;
    if (event->button() == Qt::LeftButton && event->pos().x() > viewport()->width() - kTickZoneWidth)
        toggleTick(*pressed);
    else
        setCurrentItem(pressed);
}

} // namespace feelbench
