#pragma once

#include "balance/draw/Pointing.h"

#include <QPixmap>
#include <QWidget>

namespace feelbench {

/// A chart's axes and data, which can be pointed at, clicked and zoomed, by mouse or by keyboard.
///
/// The picture is made when it is first seen and then kept, so that pointing and scrolling cost little.
class Plot final : public QWidget {
    Q_OBJECT

public:
    explicit Plot(QWidget* parent = nullptr);

    /// Keeps the zoom, unless the axes now measure something else.
    void showChart(chart::Chart description);
    const chart::Chart& shown() const { return chart_; }

    void setZoom(const chart::Zoom& zoom);
    const chart::Zoom& zoom() const { return zoom_; }
    bool isZoomed() const { return zoom_.x || zoom_.y; }

    chart::Layout arrangement() const;

signals:
    void picked(const feelbench::chart::Pick& pick);
    void zoomChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Drag {
        chart::Frame frame;
        chart::Point from;
        std::optional<chart::Box> box{}; ///< Until there is one, it may yet be a click.
    };

    void redraw();
    void movePointer(std::optional<chart::Point> pixel);
    chart::Point keyboardPointer() const;
    void pointAtNext(QPoint direction);
    void zoomBy(double factor, chart::Point pixel);

    chart::Chart chart_;
    chart::Zoom zoom_;
    QPixmap picture_; ///< Null while out of date.
    std::optional<chart::Point> pointer_;
    std::optional<chart::ReadOut> readOut_;
    std::optional<Drag> drag_;
};

} // namespace feelbench
