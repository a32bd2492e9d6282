#pragma once

#include "balance/report/Chart.h"

#include <QChartView>

namespace feelbench {

/// The adapter between a chart description and Qt Charts.
///
/// Qt Charts draws the axes, lines and bands. It has no heat map, and its bars cannot be labelled
/// legibly at this size, so those are painted over its plot area.
class Plot final : public QChartView {
public:
    Plot();

    void draw(const chart::Chart& description);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUp(const chart::Lines& lines);
    void setUp(const chart::Bars& bars);
    void setUp(const chart::Map& map);
    void addAxis(const chart::Axis& axis, Qt::Alignment side, bool withGrid);
    void addSeries(QAbstractSeries* series);
    void fitPlotArea();

    void paintOver(QPainter&, const chart::Lines&) const {}
    void paintOver(QPainter& painter, const chart::Bars& bars) const;
    void paintOver(QPainter& painter, const chart::Map& map) const;

    chart::Chart description_;
    int leftLabelWidth_ = 0;
};

} // namespace feelbench
