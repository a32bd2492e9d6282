#include "widgets/inspector/StepChart.h"

#include "widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace feelbench {
namespace {

constexpr double kGrabDistance = 11; // px
constexpr double kSlack = 3;         // px that a drag may stray sideways or up without changing that value
constexpr double kLevelsPerUnit = 20;

/// The least of 1, 2, 5, 10, 20… times a power of ten that is no less than `value`.
double roundedUp(double value) {
    const double power = std::pow(10, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= value)
            return factor * power;
    return 10 * power;
}

QColor faded(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace

StepChart::StepChart(Steps steps) : steps_(std::move(steps)) {
    setObjectName("stepChart");
    setAccessibleName(tr("Step chart"));
    setAccessibleDescription(tr("The rows below hold the same values."));
    setToolTip(tr("Drag a step to move it. Double-click to add a step, and right-click one to remove it."));
    setWhatsThis(
        tr("Step chart: Page Up and Page Down choose a step, the arrows move it, and Delete removes it."));
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(140);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    fitAxes();
}

void StepChart::showSteps(Steps steps) {
    steps_ = std::move(steps);
    if (drag_ && drag_->step >= steps_.count())
        drag_.reset();
    fitAxes();
}

void StepChart::showMultiplier(int multiplier) {
    multiplier_ = multiplier;
    fitAxes();
}

void StepChart::showHazard(std::vector<HazardPoint> hazard) {
    hazard_ = std::move(hazard);
    fitAxes();
}

int StepChart::chosen() const {
    return chosen_ >= 0 && chosen_ < steps_.count() ? chosen_ : steps_.inOrder().back();
}

void StepChart::fitAxes() {
    update();
    if (drag_)
        return; // the axes must hold still under the pointer
    double furthest = std::max(steps_.areByTime() ? 60.0 : 10.0, hazard_.empty() ? 0 : hazard_.back().time);
    double highest = 2;
    for (int step = 0; step < steps_.count(); ++step) {
        furthest = std::max(furthest, 1.15 * steps_.start(step));
        highest = std::max(highest, 1.15 * steps_.level(step, multiplier_));
    }
    const double tick = roundedUp(furthest / 6);
    lastStart_ = std::ceil(furthest / tick) * tick;
    topLevel_ = std::ceil(highest);
}

QRectF StepChart::plot() const {
    return QRectF(rect()).adjusted(28, 8, -40, -18);
}

QPointF StepChart::pointOf(double start, double level) const {
    const QRectF area = plot();
    return {area.left() + area.width() * start / lastStart_,
            area.bottom() - area.height() * level / topLevel_};
}

QPointF StepChart::handleOf(int step) const {
    return pointOf(steps_.start(step), steps_.level(step, multiplier_));
}

double StepChart::startAt(double x) const {
    return std::round((x - plot().left()) / plot().width() * lastStart_);
}

double StepChart::levelAt(double y) const {
    return std::round((plot().bottom() - y) / plot().height() * topLevel_ * kLevelsPerUnit) / kLevelsPerUnit;
}

std::optional<int> StepChart::stepAt(QPointF point) const {
    std::optional<int> nearest;
    double least = kGrabDistance;
    for (int step = 0; step < steps_.count(); ++step) {
        if (const double distance = QLineF(point, handleOf(step)).length(); distance <= least) {
            least = distance;
            nearest = step;
        }
    }
    return nearest;
}

/// A step stops short of its neighbours, so that the rows stay in order.
Range StepChart::roomFor(int step) const {
    const double start = steps_.start(step);
    Range room = steps_.values().schema()[steps_.startIndex(step)].limits;
    for (int other = 0; other < steps_.count(); ++other) {
        if (std::pair(steps_.start(other), other) < std::pair(start, step))
            room.min = std::max(room.min, std::min(steps_.start(other) + 1, start));
        else if (other != step)
            room.max = std::min(room.max, std::max(steps_.start(other) - 1, start));
    }
    return room;
}

void StepChart::proposeStart(int step, double start) {
    const Range room = roomFor(step);
    emit proposed(steps_.startIndex(step), std::clamp(start, room.min, room.max));
}

void StepChart::proposeLevel(int step, double level) {
    const std::size_t index = steps_.levelIndex(step, multiplier_);
    const Range limits = steps_.values().schema()[index].limits;
    emit proposed(index, std::clamp(level, limits.min, limits.max));
}

void StepChart::chooseNext(int places) {
    const std::vector<int> order = steps_.inOrder();
    const auto place = std::ranges::find(order, chosen()) - order.begin();
    chosen_ = order[(place + places + steps_.count()) % steps_.count()];
    update();
}

void StepChart::keyPressEvent(QKeyEvent* event) {
    if (steps_.count() == 0) {
        QWidget::keyPressEvent(event);
        return;
    }
    const int step = chosen();
    const double notches = std::round(steps_.level(step, multiplier_) * kLevelsPerUnit);
    switch (event->key()) {
    case Qt::Key_Left: proposeStart(step, steps_.start(step) - 1); break;
    case Qt::Key_Right: proposeStart(step, steps_.start(step) + 1); break;
    case Qt::Key_Down: proposeLevel(step, (notches - 1) / kLevelsPerUnit); break;
    case Qt::Key_Up: proposeLevel(step, (notches + 1) / kLevelsPerUnit); break;
    case Qt::Key_PageUp: chooseNext(-1); break;
    case Qt::Key_PageDown: chooseNext(1); break;
    case Qt::Key_Delete: emit removalWanted(step); break;
    default: QWidget::keyPressEvent(event);
    }
}

void StepChart::keyReleaseEvent(QKeyEvent* event) {
    const bool isArrow = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down;
    if (isArrow && !event->isAutoRepeat())
        emit finished();
}

void StepChart::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> step = stepAt(event->position());
    if (!step || drag_)
        return;
    chosen_ = *step;
    if (event->button() == Qt::LeftButton)
        drag_ = {*step, event->position(), handleOf(*step)};
    else if (event->button() == Qt::RightButton)
        emit removalWanted(*step);
    update();
}

void StepChart::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        setCursor(stepAt(event->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor);
        return;
    }
    const QPointF moved = event->position() - drag_->from;
    drag_->movesStart |= std::abs(moved.x()) > kSlack;
    drag_->movesLevel |= std::abs(moved.y()) > kSlack;
    const Drag drag = *drag_;
    const QPointF handle = drag.handle + moved;
    if (drag.movesStart)
        proposeStart(drag.step, startAt(handle.x()));
    if (drag.movesLevel)
        proposeLevel(drag.step, levelAt(handle.y()));
}

void StepChart::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_ || event->button() != Qt::LeftButton)
        return;
    drag_.reset();
    fitAxes();
    emit finished();
}

void StepChart::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (stepAt(event->position()))
        mousePressEvent(event);
    else if (plot().contains(event->position()))
        emit additionWanted(startAt(event->position().x()));
}

void StepChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.fillRect(plot(), theme().field);
    paintAxes(painter);
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintHazard(painter);
    paintSteps(painter);
}

void StepChart::paintAxes(QPainter& painter) const {
    const auto label = [&painter](const QRectF& area, Qt::Alignment alignment, const QString& text) {
        painter.setPen(theme().dimText);
        painter.drawText(area, static_cast<int>(alignment), text);
        painter.setPen(theme().line);
    };
    const double levelTick = roundedUp(std::max(topLevel_ / 5, 1.0));
    for (int tick = 0; tick * levelTick <= topLevel_; ++tick) {
        const QPointF at = pointOf(0, tick * levelTick);
        label({0, at.y() - 8, at.x() - 5, 16}, Qt::AlignRight | Qt::AlignVCenter,
              QStringLiteral("×%1").arg(tick * levelTick));
        painter.drawLine(at, QPointF(plot().right(), at.y()));
    }
    const double startTick = roundedUp(lastStart_ / 6);
    for (int tick = 0; tick * startTick <= lastStart_; ++tick) {
        const QPointF at = pointOf(tick * startTick, 0);
        label({at.x() - 30, at.y() + 3, 60, 14}, Qt::AlignCenter,
              // Translators: "pt" is points of score.
              (steps_.areByTime() ? tr("%1 s") : tr("%1 pt")).arg(tick * startTick));
        painter.drawLine(at, QPointF(at.x(), plot().top()));
    }
}

void StepChart::paintHazard(QPainter& painter) const {
    if (hazard_.empty())
        return;
    const auto rateOf = [](const HazardPoint& point) { return point.rate.value; };
    const double top = roundedUp(std::max(rateOf(std::ranges::max(hazard_, {}, rateOf)), 1e-4));
    const auto at = [&](double time, double rate) { return pointOf(time, rate / top * topLevel_); };
    QPolygonF line;
    QPolygonF interval;
    for (const HazardPoint& point : hazard_) {
        line << at(point.time, point.rate.value);
        interval.append(at(point.time, point.rate.high));
        interval.prepend(at(point.time, point.rate.low));
    }
    painter.setPen(theme().error);
    painter.drawText(QRectF(plot().right() + 4, plot().top() - 7, 36, 30), Qt::AlignLeft,
                     (steps_.areByTime() ? tr("%1%\nper s") : tr("%1%\nper pt")).arg(100 * top));
    painter.setClipRect(plot());
    painter.drawPolyline(line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().error, 0.16f));
    painter.drawPolygon(interval);
    painter.setClipping(false);
}

void StepChart::paintSteps(QPainter& painter) const {
    // A blend has no width on an axis of points.
    const double blend = steps_.areByTime() ? steps_.blendSeconds() : 0;
    const std::vector<int> order = steps_.inOrder();
    QPolygonF line;
    const auto levelAfter = [&](double x) {
        double from = 1;
        double to = 1;
        double began = 0;
        const auto blendedAt = [&](double now) {
            return began > 0 && now - began < blend ? std::lerp(from, to, (now - began) / blend) : to;
        };
        for (const int step : order) {
            if (steps_.start(step) > x)
                break;
            from = blendedAt(steps_.start(step));
            to = steps_.level(step, multiplier_);
            began = steps_.start(step);
        }
        return blendedAt(x);
    };
    std::vector<double> corners{0, lastStart_};
    for (const int step : order)
        corners.insert(corners.end(),
                       {steps_.start(step) - 1e-6, steps_.start(step), steps_.start(step) + blend});
    std::ranges::sort(corners);
    for (const double x : corners)
        line << pointOf(x, levelAfter(x));

    painter.setClipRect(plot().adjusted(0, -2, 0, 2));
    painter.setPen(QPen(theme().accent, 2));
    painter.drawPolyline(line);
    painter.setClipping(false);
    for (const int step : order) {
        const QPointF handle = handleOf(step);
        painter.setPen(QPen(theme().accent, 1, Qt::DotLine));
        painter.drawLine(handle, pointOf(steps_.start(step), levelAfter(steps_.start(step))));
        painter.drawLine(handle, QPointF(std::min(pointOf(steps_.start(step) + blend, 0).x(), plot().right()),
                                         handle.y()));
        painter.setPen(QPen(theme().accent, 1.5));
        painter.setBrush(step == chosen() ? theme().accent : theme().field);
        painter.drawEllipse(handle, 7, 7);
        painter.setPen(step == chosen() ? theme().onAccent : theme().text);
        painter.drawText(QRectF(handle - QPointF(7, 7), QSizeF(14, 14)), Qt::AlignCenter,
                         QString::number(step + 1));
    }
    if (drag_) {
        painter.setPen(theme().text);
        painter.drawText(
            plot().adjusted(5, 2, 0, 0), Qt::AlignLeft | Qt::AlignTop,
            tr("×%1 from %2").arg(steps_.level(drag_->step, multiplier_)).arg(steps_.start(drag_->step)));
    }
}

} // namespace feelbench
