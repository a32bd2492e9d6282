#pragma once

#include "balance/draw/Layout.h"
#include "balance/stats/Hazard.h"
#include "widgets/inspector/Steps.h"

#include <QWidget>

namespace feelbench {

/// One multiplier of a step table as a line with a handle for each step, over a hazard on the same axis.
class StepChart : public QWidget {
    Q_OBJECT

public:
    explicit StepChart(Steps steps);

    const Steps& steps() const { return steps_; }
    void showSteps(Steps steps);
    void showMultiplier(int multiplier);
    void showHazard(std::vector<HazardPoint> hazard);

    /// The step that was touched last, or else the latest. There must be one.
    int chosen() const;

    /// Where a start and a level are drawn.
    QPointF pointOf(double start, double level) const;

signals:
    void proposed(std::size_t index, double value);
    void finished();
    void additionWanted(double start);
    void removalWanted(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Drag {
        int step;
        QPointF from;   ///< The pointer, when it was pressed.
        QPointF handle; ///< The handle, then.
        bool movesStart = false;
        bool movesLevel = false;
    };

    void describe();
    chart::Layout arrangement() const;
    chart::Frame frame() const { return arrangement().frames.front(); }
    QPointF handleOf(int step) const;
    std::optional<int> stepAt(QPointF point) const;
    Range roomFor(int step) const;
    void proposeStart(int step, double start);
    void proposeLevel(int step, double level);
    void chooseNext(int places);
    void paintHandles(QPainter& painter) const;

    Steps steps_;
    int multiplier_ = 0;
    std::vector<HazardPoint> hazard_;
    chart::Chart chart_;
    int chosen_ = -1;
    std::optional<Drag> drag_;
};

} // namespace feelbench
