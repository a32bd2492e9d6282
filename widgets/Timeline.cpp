#include "widgets/Timeline.h"

#include <QPainter>
#include <QStyle>

namespace feelbench {

Timeline::Timeline(QWidget* parent) : QSlider(Qt::Horizontal, parent) {
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Drag to scrub. Each dot is a point scored."));
    setFocusPolicy(Qt::TabFocus);
    setProperty("role", "timeline");
    setSingleStep(100);
    setPageStep(3000);
}

void Timeline::setRun(int duration, std::vector<int> marks) {
    const QSignalBlocker blocker(this);
    setRange(0, duration);
    marks_ = std::move(marks);
    update();
}

void Timeline::follow(int time) {
    const QSignalBlocker blocker(this);
    if (!isSliderDown())
        setValue(time);
}

void Timeline::paintEvent(QPaintEvent* event) {
    QSlider::paintEvent(event);
    constexpr int kHandleWidth = 12; // as in theme.qss
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xff, 0xcf, 0x33));
    for (const int mark : marks_) {
        const int x =
            QStyle::sliderPositionFromValue(0, maximum(), mark, width() - kHandleWidth) + kHandleWidth / 2;
        painter.drawEllipse(QPointF(x, height() / 2.0 - 10), 2.5, 2.5);
    }
}

} // namespace feelbench
