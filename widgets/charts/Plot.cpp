#include "widgets/charts/Plot.h"

#include "balance/draw/Drawing.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/charts/Legend.h"
#include "widgets/charts/QtCanvas.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace feelbench {
namespace {

chart::Ink themeInk() {
    const auto from = [](const QColor& colour) { return Colour::fromRgb(colour.rgb()); };
    return {from(theme().panel), from(theme().field), from(theme().line), from(theme().text),
            from(theme().dimText)};
}

chart::Point pixelOf(const QSinglePointEvent& event) {
    return {event.position().x(), event.position().y()};
}

/// The pen that a click would choose is in bold.
QString readOutOf(const chart::Probe& probe) {
    QString rows;
    for (const chart::Probe::Reading& reading : probe.readings)
        rows += QStringLiteral("<tr style='font-weight:%1'><td>%2</td><td>&nbsp;&nbsp;%3</td></tr>")
                    .arg(reading.pen.name == probe.pick.pen ? u"600" : u"400", markupOf(reading.pen),
                         toQt(reading.text).toHtmlEscaped());
    return QStringLiteral("<qt><nobr>%1</nobr><table style='white-space:nowrap'>%2</table></qt>")
        .arg(toQt(probe.heading).toHtmlEscaped(), rows);
}

/// What is left of a zoom when its axis is replaced.
std::optional<Range> carriedOver(std::optional<Range> zoom, const chart::Axis* old, const chart::Axis* next) {
    const bool stillFits = zoom && old != nullptr && next != nullptr && headingOf(*old) == headingOf(*next) &&
                           zoom->min < next->range.max && zoom->max > next->range.min;
    return stillFits ? zoom : std::nullopt;
}

} // namespace

Plot::Plot(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::CrossCursor);
}

void Plot::showChart(chart::Chart description) {
    const chart::Zoom kept{carriedOver(zoom_.x, &horizontalAxisOf(chart_), &horizontalAxisOf(description)),
                           carriedOver(zoom_.y, verticalAxisOf(chart_), verticalAxisOf(description))};
    chart_ = std::move(description);
    setZoom(kept);
}

void Plot::setZoom(const chart::Zoom& zoom) {
    zoom_ = zoom;
    picture_ = {};
    point(pointer_);
    emit zoomChanged();
}

chart::Layout Plot::arrangement() const {
    return layOut(chart_, {0, 0, static_cast<double>(width()), static_cast<double>(height())}, zoom_);
}

void Plot::redraw() {
    picture_ = QPixmap(size() * devicePixelRatioF());
    picture_.setDevicePixelRatio(devicePixelRatioF());
    picture_.fill(theme().panel);
    QPainter painter(&picture_);
    QtCanvas canvas(painter);
    drawPlot(canvas, chart_, arrangement(), themeInk());
}

void Plot::paintEvent(QPaintEvent*) {
    if (picture_.size() != size() * devicePixelRatioF())
        redraw();
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);

    const auto highlight = [&painter](chart::Box box, QColor colour) {
        colour.setAlpha(110);
        painter.setPen(box.width() > 1.5 ? QPen(colour) : QPen(Qt::NoPen));
        colour.setAlpha(box.width() > 1.5 ? 30 : 200);
        painter.setBrush(colour);
        painter.drawRect(toQt(box));
    };
    if (drag_ && drag_->box)
        highlight(*drag_->box, theme().accent);
    else if (probe_)
        for (const chart::Box& box : probe_->highlights)
            highlight(box, theme().text);
}

void Plot::point(std::optional<chart::Point> pixel) {
    const bool wasReading = probe_.has_value();
    pointer_ = pixel;
    probe_ = pixel ? probeAt(chart_, arrangement(), *pixel) : std::nullopt;
    if (probe_)
        QToolTip::showText(mapToGlobal(QPointF(pixel->x + 12, pixel->y).toPoint()), readOutOf(*probe_), this);
    else if (wasReading)
        QToolTip::hideText();
    update();
}

void Plot::mousePressEvent(QMouseEvent* event) {
    drag_.reset(); // so another button cancels a drag
    const chart::Layout now = arrangement();
    if (const auto frame = now.frameAt(pixelOf(*event)); frame && event->button() == Qt::LeftButton)
        drag_ = Drag{now.frames[*frame], pixelOf(*event)};
    update();
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    const chart::Point pixel = pixelOf(*event);
    const bool isDragging =
        drag_ && (drag_->box || std::hypot(pixel.x - drag_->from.x, pixel.y - drag_->from.y) >=
                                    QApplication::startDragDistance());
    if (isDragging)
        drag_->box = draggedBox(chart_, drag_->frame, drag_->from, pixel);
    point(isDragging ? std::nullopt : std::optional(pixel));
}

void Plot::mouseReleaseEvent(QMouseEvent*) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag)
        return;
    if (drag->box)
        setZoom(zoomedTo(chart_, drag->frame, *drag->box));
    else if (const auto probe = probeAt(chart_, arrangement(), drag->from))
        emit picked(probe->pick);
}

void Plot::wheelEvent(QWheelEvent* event) {
    constexpr double kFactorPerNotch = 1.3;
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
        return;
    }
    const chart::Layout now = arrangement();
    const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    setZoom(zoomedBy(chart_, now.frames[now.frameAt(pixelOf(*event)).value_or(0)], pixelOf(*event),
                     std::pow(kFactorPerNotch, notches)));
}

void Plot::resizeEvent(QResizeEvent*) {
    point(std::nullopt);
}

void Plot::leaveEvent(QEvent*) {
    point(std::nullopt);
}

} // namespace feelbench
