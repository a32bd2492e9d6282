#pragma once

#include "simcore/run/Input.h"
#include "widgets/gamepad/Gamepads.h"

#include <QObject>
#include <QPointer>
#include <QSet>

class QKeyEvent;

namespace feelbench {

/// Turns keys, the mouse and gamepads into a game's input.
///
/// It watches the whole window, so steering works wherever the focus is, unless that is somewhere
/// that the keys have a job to do, such as a text field, or a chart that was reached with Tab.
class Controls : public QObject {
    Q_OBJECT

public:
    explicit Controls(QWidget* window);

    Gamepads& gamepads() { return gamepads_; }

    /// While it is off, keys and gamepads are left to work a menu.
    void setSteering(bool steering);

    void holdPointer(std::optional<Button> half);

    /// What is held now, and anything that was tapped since the last call, however briefly.
    Input take();

signals:
    /// One of the game's controls.
    void pressed();

    /// Any button, while the window is active.
    void padPressed(feelbench::PadButton button);
    void padUnplugged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(const QWidget& receiver, const QKeyEvent& event);
    void handlePad(PadButton button);
    void release();

    QWidget* window_;
    Gamepads gamepads_;
    bool steering_ = true;
    QPointer<QObject> tabbedTo_; ///< What has the focus, if the keyboard put it there.
    QSet<int> heldKeys_;
    std::optional<Button> pointer_;
    Input tapped_;
};

} // namespace feelbench
