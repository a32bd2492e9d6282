#pragma once

#include <QSlider>

namespace feelbench {

/// A slider over a run, in milliseconds, with marks above it.
class Timeline : public QSlider {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    void setRun(int duration, std::vector<int> marks);

    /// Moves the cursor without a signal, unless the user is holding it.
    void follow(int time);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<int> marks_;
};

} // namespace feelbench
