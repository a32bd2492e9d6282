#include "widgets/scope/TraceView.h"

#include "balance/draw/DeclutteredCanvas.h"
#include "balance/draw/Drawing.h"
#include "balance/stats/RoundNumber.h"
#include "widgets/Theme.h"
#include "widgets/charts/QtCanvas.h"
#include "widgets/scope/QuantityText.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr int kNamesWidth = 158;
constexpr int kScaleWidth = 34;
constexpr int kTimeAxisHeight = 17;
constexpr int kLaneGap = 4;

/// The end of a lane's axis. A value that is only just past a round number does not move it.
double limitFor(double value) {
    return roundedUp(value / 1.001, {1, 1.5, 2, 3, 4, 6, 8});
}

std::string limitText(double limit) {
    return fmt::format("{}{:g}", limit < 0 ? "−" : "", std::abs(limit));
}

/// The spaces keep the ticks' labels at a distance.
std::string cursorText(GameTime time) {
    const auto hundredths = time / std::chrono::milliseconds(10);
    return fmt::format(" {}:{:02}.{:02} ", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

} // namespace

TraceView::TraceView(QWidget* parent) : QWidget(parent) {
    setObjectName("feelTraces");
    setAccessibleName(tr("Traces"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus);
    setWhatsThis(tr("Feel scope: ← → move through the run, and + and − zoom."));
}

void TraceView::setTraces(std::vector<Trace> traces) {
    traces_ = std::move(traces);
    setPicture({});
}

void TraceView::setPicture(Picture picture) {
    picture_ = std::move(picture);
    update();
}

const TraceSample* TraceView::sampleAtCursor() const {
    const auto sample = std::ranges::lower_bound(picture_.samples, picture_.cursor, {}, &TraceSample::time);
    return sample == picture_.samples.end() ? nullptr : &*sample;
}

QString TraceView::readout(std::size_t trace) const {
    const TraceSample* sample = sampleAtCursor();
    return sample != nullptr ? withUnit(traces_.at(trace).quantity, sample->readings.at(trace))
                             : QStringLiteral("–");
}

QRectF TraceView::plotArea() const {
    return QRectF(rect()).adjusted(kNamesWidth, 0, -kScaleWidth, -kTimeAxisHeight);
}

QRectF TraceView::laneOf(std::size_t trace) const {
    const QRectF area = plotArea();
    const double pitch = std::floor(area.height() / static_cast<double>(traces_.size()));
    return {area.left(), pitch * static_cast<double>(trace) + kLaneGap, area.width(), pitch - kLaneGap};
}

chart::Frame TraceView::frameOf(const QRectF& area, Range y) const {
    return {fromQt(area), {toSeconds(picture_.from), toSeconds(picture_.to)}, y};
}

Range TraceView::axisOf(std::size_t trace) const {
    const Range least = traces_[trace].leastAxis;
    Range seen = least;
    for (const TraceSample& sample : picture_.samples) {
        seen.min = std::min<double>(seen.min, sample.readings[trace]);
        seen.max = std::max<double>(seen.max, sample.readings[trace]);
    }
    if (least.min == -least.max) {
        const double reach = limitFor(std::max(-seen.min, seen.max));
        return {-reach, reach};
    }
    return {-limitFor(-seen.min), limitFor(seen.max)};
}

chart::Lines TraceView::describe(std::size_t trace) const {
    chart::Lines::Line line{.pen = {"", fromQt(theme().accent)}, .width = 1};
    line.points.reserve(picture_.samples.size());
    for (const TraceSample& sample : picture_.samples)
        line.points.push_back({toSeconds(sample.time), sample.readings[trace]});
    chart::Lines body{.x = chart::Axis::covering(toSeconds(picture_.from), toSeconds(picture_.to),
                                                 chart::Axis::Format::Clock),
                      .y = {.range = axisOf(trace), .names = {""}}, // one tick, at 0, with no label
                      .lines = {},
                      .hasField = true};
    body.lines.push_back(std::move(line));
    return body;
}

void TraceView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    QtCanvas plain(painter);
    chart::DeclutteredCanvas canvas(plain, fromQt(rect()));

    // The cursor's time comes first, so that a tick's label gives way to it.
    const QRectF lanes = traces_.empty() ? plotArea() : laneOf(0) | laneOf(traces_.size() - 1);
    const double x = std::floor(frameOf(lanes).pixelOf({toSeconds(picture_.cursor), 0}).x);
    const Colour colour = fromQt(hasFocus() ? theme().accent : theme().text);
    canvas.label({x, lanes.bottom() + chart::kLabelSize}, chart::Anchor::Middle, cursorText(picture_.cursor),
                 colour);
    for (std::size_t trace = 0; trace < traces_.size(); ++trace)
        paintLane(painter, canvas, trace);
    canvas.fill({x, lanes.top(), x + 1, lanes.bottom()}, colour, {});

    if (picture_.samples.empty()) {
        painter.setFont(font());
        painter.setPen(theme().dimText);
        painter.fillRect(lanes.adjusted(1, 0, 1, 1), theme().field);
        painter.drawText(lanes, Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Play, or watch a bot, to see the run's traces."));
    }
}

void TraceView::paintLane(QPainter& painter, chart::Canvas& canvas, std::size_t trace) const {
    const QRectF lane = laneOf(trace);
    const chart::Chart description{{}, describe(trace)};
    const chart::Frame frame = frameOf(lane, verticalAxisOf(description)->range);
    const chart::Style style = themeStyle();
    // Only the last lane has room for the time axis's labels.
    const chart::Box bounds{0, lane.top(), lane.right() + kScaleWidth,
                            trace + 1 == traces_.size() ? height() : lane.bottom()};
    drawPlot(canvas, description, {.bounds = bounds, .frames = {frame}, .hasHeadings = false}, style);

    if (const TraceSample* sample = sampleAtCursor())
        canvas.dot(frame.pixelOf({toSeconds(picture_.cursor), sample->readings[trace]}), 3,
                   {"", fromQt(theme().accent)}, {});
    if (lane.height() >= 2 * chart::kLabelSize)
        for (const auto& [limit, y] :
             {std::pair(frame.y.max, lane.top() + 6), {frame.y.min, lane.bottom() - 6}})
            QtCanvas(painter).text({lane.right() + 5, y}, chart::Anchor::Start, limitText(limit),
                                   style.dimText, 10);

    const QRectF names(14, lane.top(), kNamesWidth - 22, lane.height());
    painter.setFont(font());
    painter.setPen(theme().dimText);
    painter.drawText(names, Qt::AlignLeft | Qt::AlignVCenter, toQt(traces_[trace].quantity.label));
    painter.setPen(theme().text);
    painter.drawText(names, Qt::AlignRight | Qt::AlignVCenter, readout(trace));
}

bool TraceView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text = tr("Drag to move through the run. The wheel zooms.");
    for (std::size_t trace = 0; trace < traces_.size(); ++trace)
        if (help->y() >= laneOf(trace).top() && help->y() <= laneOf(trace).bottom())
            text.prepend(toQt(traces_[trace].quantity.help) + u'\n');
    QToolTip::showText(help->globalPos(), asRichText(text), this);
    return true;
}

void TraceView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && event->position().x() >= plotArea().left()) {
        dragging_ = true;
        mouseMoveEvent(event);
    }
}

void TraceView::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_)
        emit sought(toGameTime(frameOf(plotArea()).valueAt(fromQt(event->position())).x));
}

void TraceView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        dragging_ = false;
}

void TraceView::wheelEvent(QWheelEvent* event) {
    constexpr int kDeltaToHalve = 3 * QWheelEvent::DefaultDeltasPerStep;
    emit zoomed(std::exp2(-event->angleDelta().y() / double{kDeltaToHalve}));
}

void TraceView::keyPressEvent(QKeyEvent* event) {
    constexpr GameTime kNudge = std::chrono::milliseconds(100);
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        emit sought(picture_.cursor + (key == Qt::Key_Left ? -kNudge : kNudge));
    else if (key == Qt::Key_Plus || key == Qt::Key_Minus)
        emit zoomed(key == Qt::Key_Plus ? 0.5 : 2);
    else
        QWidget::keyPressEvent(event);
}

} // namespace feelbench
