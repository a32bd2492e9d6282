#pragma once

#include <QWidget>

#include <utility>

namespace feelbench {

/// Makes Tab visit a container's controls where the container stands. Qt puts those that are made later
/// at the very end of the window.
inline void keepTogetherInTabOrder(QWidget& container) {
    const auto isStop = [&container](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->window() == container.window();
    };
    QWidget* previous = container.previousInFocusChain();
    while (previous != &container && (!isStop(previous) || container.isAncestorOf(previous)))
        previous = previous->previousInFocusChain();
    for (QWidget* control : container.findChildren<QWidget*>())
        if (isStop(control))
            QWidget::setTabOrder(std::exchange(previous, control), control);
}

} // namespace feelbench
