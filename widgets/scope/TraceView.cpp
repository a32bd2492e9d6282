#include "widgets/scope/TraceView.h"

#include "widgets/Theme.h"
#include "widgets/scope/QuantityText.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace feelbench {
namespace {

constexpr int kNamesWidth = 158;
constexpr int kScaleWidth = 34;
constexpr int kTimeAxisHeight = 17;
constexpr int kLaneGap = 4;

/// The least round number that is no less than `value`, or 0 for one that is not positive.
double roundedUp(double value) {
    if (value <= 0)
        return 0;
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double round : {1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0})
        if (value <= round * decade * 1.001)
            return round * decade;
    return 10 * decade;
}

double yOf(double value, Range axis, const QRectF& lane) {
    return std::lerp(lane.bottom() - 1.5, lane.top() + 1.5, (value - axis.min) / (axis.max - axis.min));
}

QFont smallFont(QFont font) {
    font.setPixelSize(10);
    return font;
}

QString scaleText(double value) {
    return QString::number(value + 0.0).replace(u'-', u'−');
}

/// M:SS, with tenths or hundredths if asked.
QString clockText(GameTime time, int decimals) {
    const auto minutes = std::chrono::floor<std::chrono::minutes>(time);
    const double scale = std::pow(10, decimals);
    const double seconds = std::floor(toSeconds(time - minutes) * scale + 1e-6) / scale;
    return QStringLiteral("%1:%2")
        .arg(minutes.count())
        .arg(seconds, decimals > 0 ? 3 + decimals : 2, 'f', decimals, u'0');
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

double TraceView::xOf(GameTime time) const {
    const QRectF area = plotArea();
    return area.left() +
           area.width() * toSeconds(time - picture_.from) / toSeconds(picture_.to - picture_.from);
}

Range TraceView::axisOf(std::size_t trace) const {
    const Range least = traces_[trace].leastAxis;
    Range seen = least;
    for (const TraceSample& sample : picture_.samples) {
        seen.min = std::min<double>(seen.min, sample.readings[trace]);
        seen.max = std::max<double>(seen.max, sample.readings[trace]);
    }
    if (least.min == -least.max) {
        const double reach = roundedUp(std::max(-seen.min, seen.max));
        return {-reach, reach};
    }
    return {-roundedUp(-seen.min), roundedUp(seen.max)};
}

/// Of the samples in one column of pixels it takes the lowest and the highest, so that no spike is lost.
QPolygonF TraceView::curveOf(std::size_t trace, Range axis) const {
    const QRectF lane = laneOf(trace);
    const auto valueOf = [trace](const TraceSample& sample) { return sample.readings[trace]; };
    QPolygonF curve;
    for (auto first = picture_.samples.begin(); first != picture_.samples.end();) {
        const double edge = std::floor(xOf(first->time)) + 1;
        const auto last = std::partition_point(first, picture_.samples.end(), [&](const TraceSample& sample) {
            return xOf(sample.time) < edge;
        });
        const auto [lowest, highest] = std::ranges::minmax_element(first, last, {}, valueOf);
        const auto [earlier, later] = std::minmax(lowest, highest);
        curve << QPointF(xOf(earlier->time), yOf(valueOf(*earlier), axis, lane));
        if (later != earlier)
            curve << QPointF(xOf(later->time), yOf(valueOf(*later), axis, lane));
        first = last;
    }
    return curve;
}

void TraceView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    for (std::size_t trace = 0; trace < traces_.size(); ++trace)
        painter.fillRect(laneOf(trace), theme().field);
    paintTimeAxis(painter);
    for (std::size_t trace = 0; trace < traces_.size(); ++trace)
        paintLane(painter, trace);
    paintCursor(painter);
    if (picture_.samples.empty()) {
        painter.setFont(font());
        painter.setPen(theme().dimText);
        painter.fillRect(plotArea().adjusted(1, kLaneGap, 0, 0), theme().field);
        painter.drawText(plotArea(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Play, or watch a bot, to see the run's traces."));
    }
}

void TraceView::paintTimeAxis(QPainter& painter) const {
    constexpr double kLabelRoom = 56;
    GameTime tick = std::chrono::seconds(30);
    for (const int seconds : {10, 5, 2, 1})
        if (xOf(picture_.from + std::chrono::seconds(seconds)) - xOf(picture_.from) >= kLabelRoom)
            tick = std::chrono::seconds(seconds);

    const QRectF area = plotArea();
    painter.setFont(smallFont(font()));
    for (GameTime time = (picture_.from + tick - GameTime(1)) / tick * tick; time <= picture_.to;
         time += tick) {
        const double x = xOf(time);
        painter.setPen(theme().panel);
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
        painter.setPen(theme().dimText);
        if (std::abs(x - xOf(picture_.cursor)) > kLabelRoom * 0.7)
            painter.drawText(QRectF(x - kLabelRoom / 2, area.bottom(), kLabelRoom, kTimeAxisHeight),
                             Qt::AlignCenter, clockText(time, 0));
    }
}

void TraceView::paintLane(QPainter& painter, std::size_t trace) const {
    const QRectF lane = laneOf(trace);
    const Range axis = axisOf(trace);

    const QRectF names(14, lane.top(), kNamesWidth - 22, lane.height());
    painter.setFont(font());
    painter.setPen(theme().dimText);
    painter.drawText(names, Qt::AlignLeft | Qt::AlignVCenter, toQt(traces_[trace].quantity.label));
    painter.setPen(theme().text);
    painter.drawText(names, Qt::AlignRight | Qt::AlignVCenter, readout(trace));

    painter.setFont(smallFont(font()));
    painter.setPen(theme().dimText);
    if (const QRectF scale(lane.right() + 5, lane.top(), kScaleWidth - 5, lane.height());
        lane.height() >= 22) {
        painter.drawText(scale, Qt::AlignTop, scaleText(axis.max));
        painter.drawText(scale, Qt::AlignBottom, scaleText(axis.min));
    }
    painter.setPen(theme().line);
    painter.drawLine(QLineF(lane.left(), yOf(0, axis, lane), lane.right() - 1, yOf(0, axis, lane)));

    // A pen of one pixel takes Qt's fast path, which leaves the processor to the preview.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent, 1));
    painter.drawPolyline(curveOf(trace, axis));
    if (const TraceSample* sample = sampleAtCursor()) {
        painter.setBrush(theme().accent);
        painter.drawEllipse(QPointF(xOf(picture_.cursor), yOf(sample->readings[trace], axis, lane)), 2.5,
                            2.5);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void TraceView::paintCursor(QPainter& painter) const {
    const QRectF area = plotArea();
    const double x = xOf(picture_.cursor);
    painter.setPen(hasFocus() ? theme().accent : theme().text);
    painter.drawLine(QLineF(x, area.top() + kLaneGap, x, area.bottom()));
    painter.setFont(smallFont(font()));
    painter.drawText(QRectF(x - kScaleWidth, area.bottom(), 2 * kScaleWidth, kTimeAxisHeight),
                     Qt::AlignCenter, clockText(picture_.cursor, 2));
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
    if (!dragging_)
        return;
    const double share = (event->position().x() - plotArea().left()) / plotArea().width();
    emit sought(picture_.from + toGameTime(share * toSeconds(picture_.to - picture_.from)));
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
