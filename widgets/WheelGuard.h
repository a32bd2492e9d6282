#pragma once

#include <QEvent>
#include <QWidget>

namespace feelbench {

/// Makes a control pass the mouse wheel on to whatever scrolls behind it, instead of changing its value.
class WheelGuard final : public QObject {
public:
    explicit WheelGuard(QWidget* control) : QObject(control) { control->installEventFilter(this); }

private:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore();
        return true;
    }
};

} // namespace feelbench
