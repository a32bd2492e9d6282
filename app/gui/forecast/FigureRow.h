#pragma once

#include "balance/forecast/Forecaster.h"

#include <QCoreApplication>
#include <QWidget>

namespace feelbench {

/// One bot's figure and its change, over a bar that shows its interval.
class FigureRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FigureRow)

public:
    explicit FigureRow(QString bot);

    /// Makes it the row of another bot, which has no figure yet.
    void setBot(QString bot);

    /// The bar runs from 0 to `barEnd`.
    void showFigure(const Metric& metric, const forecast::Figure& figure, std::int64_t runs, double barEnd);

    /// Greys the figure out and drops its change, for it is that of other values.
    void markStale();
    void clear();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QString explain(const Metric& metric, const forecast::Figure& figure, std::int64_t runs);
    static QString explain(const Metric& metric, const forecast::Change& change);
    void paintBar(QPainter& painter, const Estimate& estimate) const;

    QString bot_;
    QString value_;
    QString change_;
    std::optional<forecast::Figure> figure_;
    double barEnd_ = 1;
    bool stale_ = false;
};

} // namespace feelbench
