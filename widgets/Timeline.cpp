#include "widgets/Timeline.h"

#include "widgets/Theme.h"

#include <QPainter>
#include <QStyle>

namespace feelbench {

Timeline::Timeline(QWidget* parent) : QSlider(Qt::Horizontal, parent) {
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Drag to scrub. Each dot is a point scored, and a cross ends the run."));
    setWhatsThis(
        tr("Timeline: ← → move by 0.1 s, Page Up and Page Down by 3 s, and Home and End to its ends."));
    setFocusPolicy(Qt::TabFocus);
    setProperty("role", "timeline");
    setSingleStep(100);
    setPageStep(3000);
}

void Timeline::setRun(int duration, std::vector<int> marks, bool endsInDeath) {
    const QSignalBlocker blocker(this);
    setRange(0, duration);
    marks_ = std::move(marks);
    endsInDeath_ = endsInDeath;
    update();
}

void Timeline::setLoop(int from, int to) {
    loopFrom_ = from;
    loopTo_ = to;
    update();
}

void Timeline::follow(int time) {
    const QSignalBlocker blocker(this);
    if (!isSliderDown())
        setValue(time);
}

double Timeline::xOf(int time) const {
    constexpr int kHandleWidth = 12; // as in theme.qss
    return QStyle::sliderPositionFromValue(0, maximum(), std::min(time, maximum()), width() - kHandleWidth) +
           kHandleWidth / 2.0;
}

void Timeline::paintEvent(QPaintEvent* event) {
    QSlider::paintEvent(event);
    const double middle = height() / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (loopTo_ > loopFrom_) {
        QColor shade = theme().text;
        shade.setAlphaF(0.22F);
        painter.setBrush(shade);
        painter.drawRoundedRect(
            QRectF(QPointF(xOf(loopFrom_), middle - 7), QPointF(xOf(loopTo_), middle + 7)), 3, 3);
    }
    painter.setBrush(theme().changed);
    for (const int mark : marks_)
        painter.drawEllipse(QPointF(xOf(mark), middle - 10), 2.5, 2.5);
    if (endsInDeath_) {
        const QPointF centre(xOf(maximum()), middle - 10);
        painter.setPen(QPen(theme().error, 1.6));
        for (const QPointF arm : {QPointF(2.5, 2.5), QPointF(2.5, -2.5)})
            painter.drawLine(centre - arm, centre + arm);
    }
}

} // namespace feelbench
