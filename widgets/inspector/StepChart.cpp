#include "widgets/inspector/StepChart.h"

#include "balance/draw/Drawing.h"
#include "balance/stats/RoundNumber.h"
#include "simcore/base/Localised.h"
#include "widgets/Theme.h"
#include "widgets/charts/QtCanvas.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace feelbench {
namespace {

constexpr double kGrabDistance = 11; // px
constexpr double kSlack = 3;         // px that a drag may stray sideways or up without changing that value
constexpr double kLevelsPerUnit = 20;

constexpr int kHazardScaleWidth = 26; // px

/// A blend has no width on an axis of points.
double blendOf(const Steps& steps) {
    return steps.areByTime() ? steps.blendSeconds() : 0;
}

double levelAt(const Steps& steps, int multiplier, double x) {
    const double blend = blendOf(steps);
    double from = 1;
    double to = 1;
    double began = 0;
    const auto blendedAt = [&](double now) {
        return began > 0 && now - began < blend ? std::lerp(from, to, (now - began) / blend) : to;
    };
    for (const int step : steps.inOrder()) {
        if (steps.start(step) > x)
            break;
        from = blendedAt(steps.start(step));
        to = steps.level(step, multiplier);
        began = steps.start(step);
    }
    return blendedAt(x);
}

chart::Lines::Line levelLine(const Steps& steps, int multiplier, double end) {
    std::vector<double> corners{0, end};
    for (int step = 0; step < steps.count(); ++step)
        corners.insert(corners.end(),
                       {steps.start(step) - 1e-6, steps.start(step), steps.start(step) + blendOf(steps)});
    std::ranges::sort(corners);
    chart::Lines::Line line{{"", fromQt(theme().accent)}};
    for (const double x : corners)
        line.points.push_back({x, levelAt(steps, multiplier, x)});
    return line;
}

/// The rate at the top of the chart.
double topRateOf(const std::vector<HazardPoint>& hazard) {
    double highest = 1e-4;
    for (const HazardPoint& point : hazard)
        highest = std::max(highest, point.rate.value);
    return roundedUp(highest);
}

/// Scaled to the axis of levels.
chart::Lines::Line hazardLine(const std::vector<HazardPoint>& hazard, double topLevel) {
    const double scale = topLevel / topRateOf(hazard);
    chart::Lines::Line line{.pen = {"", fromQt(theme().error)}, .width = 1};
    for (const auto& [time, rate] : hazard) {
        line.points.push_back({time, scale * rate.value});
        line.low.push_back({time, scale * rate.low});
        line.high.push_back({time, scale * rate.high});
    }
    return line;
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
    onThemeChange(this, [this] { describe(); });
    describe();
}

void StepChart::showSteps(Steps steps) {
    steps_ = std::move(steps);
    if (drag_ && drag_->step >= steps_.count())
        drag_.reset();
    describe();
}

void StepChart::showMultiplier(int multiplier) {
    multiplier_ = multiplier;
    describe();
}

void StepChart::showHazard(std::vector<HazardPoint> hazard) {
    hazard_ = std::move(hazard);
    describe();
}

int StepChart::chosen() const {
    return chosen_ >= 0 && chosen_ < steps_.count() ? chosen_ : steps_.inOrder().back();
}

void StepChart::describe() {
    double furthest = std::max(steps_.areByTime() ? 60.0 : 10.0, hazard_.empty() ? 0 : hazard_.back().time);
    double highest = 2;
    for (int step = 0; step < steps_.count(); ++step) {
        furthest = std::max(furthest, 1.15 * steps_.start(step));
        highest = std::max(highest, 1.15 * steps_.level(step, multiplier_));
    }
    auto& body = std::get<chart::Lines>(chart_.body);
    if (!drag_) { // the axes must hold still under the pointer
        constexpr auto kNumber = chart::Axis::Format::Number;
        const double tick = roundedUp(furthest / 6);
        body.x = {{0, std::ceil(furthest / tick) * tick},
                  tick,
                  kNumber,
                  steps_.areByTime() ? localised("s") : localised("pts")};
        body.y = {{0, std::ceil(highest)}, roundedUp(std::max(highest / 5, 1.0)), kNumber, "×"};
    }
    body.lines = {hazardLine(hazard_, body.y.range.max), levelLine(steps_, multiplier_, body.x.range.max)};
    body.hasField = true;
    update();
}

chart::Layout StepChart::arrangement() const {
    return layOut(chart_, fromQt(rect().adjusted(2, 0, -kHazardScaleWidth, 0)));
}

QPointF StepChart::pointOf(double start, double level) const {
    return toQt(frame().pixelOf({start, level}));
}

QPointF StepChart::handleOf(int step) const {
    return pointOf(steps_.start(step), steps_.level(step, multiplier_));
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
    const auto [start, level] = frame().valueAt(fromQt(drag.handle + moved));
    if (drag.movesStart)
        proposeStart(drag.step, std::round(start));
    if (drag.movesLevel)
        proposeLevel(drag.step, std::round(level * kLevelsPerUnit) / kLevelsPerUnit);
}

void StepChart::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_ || event->button() != Qt::LeftButton)
        return;
    drag_.reset();
    describe();
    emit finished();
}

void StepChart::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (stepAt(event->position()))
        mousePressEvent(event);
    else if (const chart::Point pixel = fromQt(event->position()); frame().box.contains(pixel))
        emit additionWanted(std::round(frame().nearestValueAt(pixel).x));
}

void StepChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    QtCanvas canvas(painter);
    drawPlot(canvas, chart_, arrangement(), themeStyle());

    QFont small = font();
    small.setPixelSize(static_cast<int>(chart::kLabelSize));
    painter.setFont(small);
    const QRectF field = toQt(frame().box);
    if (!hazard_.empty()) {
        painter.setPen(theme().error);
        painter.drawText(
            QRectF(field.right() + 4, field.top() - 7, 36, 30), Qt::AlignLeft,
            // Translators: "pt" is a point of score.
            (steps_.areByTime() ? tr("%1%\nper s") : tr("%1%\nper pt")).arg(100 * topRateOf(hazard_)));
    }
    paintHandles(painter);
    if (drag_) {
        painter.setPen(theme().text);
        painter.drawText(
            field.adjusted(5, 2, 0, 0), Qt::AlignLeft | Qt::AlignTop,
            tr("×%1 from %2").arg(steps_.level(drag_->step, multiplier_)).arg(steps_.start(drag_->step)));
    }
}

/// Dotted lines lead from each handle to where its blend begins and ends.
void StepChart::paintHandles(QPainter& painter) const {
    for (const int step : steps_.inOrder()) {
        const double start = steps_.start(step);
        const QPointF handle = handleOf(step);
        painter.setPen(QPen(theme().accent, 1, Qt::DotLine));
        painter.drawLine(handle, pointOf(start, levelAt(steps_, multiplier_, start)));
        painter.drawLine(handle, pointOf(std::min(start + blendOf(steps_), frame().x.max),
                                         steps_.level(step, multiplier_)));
        painter.setPen(QPen(theme().accent, 1.5));
        painter.setBrush(step == chosen() ? theme().accent : theme().field);
        painter.drawEllipse(handle, 7, 7);
        painter.setPen(step == chosen() ? theme().onAccent : theme().text);
        painter.drawText(QRectF(handle - QPointF(7, 7), QSizeF(14, 14)), Qt::AlignCenter,
                         QString::number(step + 1));
    }
}

} // namespace feelbench
