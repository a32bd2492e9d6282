#pragma once

#include <QSlider>

namespace feelbench {

/// A slider over a run, in milliseconds, with marks above it.
class Timeline : public QSlider {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    void setRun(int duration, std::vector<int> marks, bool endsInDeath);

    /// Shades a stretch, unless it is empty.
    void setLoop(int from, int to);

    /// Moves the cursor without a signal, unless the user is holding it.
    void follow(int time);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double xOf(int time) const;

    std::vector<int> marks_;
    bool endsInDeath_ = false;
    int loopFrom_ = 0;
    int loopTo_ = 0;
};

} // namespace feelbench
