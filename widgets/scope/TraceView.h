#pragma once

#include "balance/draw/Canvas.h"
#include "simcore/run/TraceCache.h"

#include <QWidget>

namespace feelbench {

/// Traces in lanes over one time axis, with a cursor that can be dragged. It moves nothing itself.
class TraceView : public QWidget {
    Q_OBJECT

public:
    /// What is drawn.
    struct Picture {
        GameTime from{};
        GameTime to = std::chrono::seconds(1);
        GameTime cursor{};
        std::vector<TraceSample> samples;
    };

    explicit TraceView(QWidget* parent = nullptr);

    void setTraces(std::vector<Trace> traces);
    void setPicture(Picture picture);
    const Picture& picture() const { return picture_; }

    /// A trace's value at the cursor, as it is shown.
    QString readout(std::size_t trace) const;

    /// Where the lanes are. Its width is the picture's stretch of time.
    QRectF plotArea() const;
    bool isDragging() const { return dragging_; }

    QSize minimumSizeHint() const override { return {280, 120}; }

signals:
    void sought(feelbench::GameTime time);

    /// The stretch shown should be this many times as long.
    void zoomed(double factor);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF laneOf(std::size_t trace) const;
    chart::Frame frameOf(const QRectF& area, Range y = {}) const;
    Range axisOf(std::size_t trace) const;
    chart::Lines describe(std::size_t trace) const;
    void paintLane(QPainter& painter, chart::Canvas& canvas, std::size_t trace) const;
    const TraceSample* sampleAtCursor() const;

    std::vector<Trace> traces_;
    Picture picture_;
    bool dragging_ = false;
};

} // namespace feelbench
