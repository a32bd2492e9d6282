#include "app/gui/preview/Controls.h"

#include "app/gui/preview/GameKeys.h"
#include "widgets/preview/Preview.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QSlider>

namespace feelbench {
namespace {

std::optional<Button> buttonFor(int key) {
    for (const GameKey& known : kGameKeys)
        if (key == known.key || key == known.otherKey)
            return known.button;
    return std::nullopt;
}

bool needsKey(const QWidget& widget, Button button, bool wasTabbedTo) {
    if (qobject_cast<const Preview*>(&widget))
        return false;
    if (widget.testAttribute(Qt::WA_InputMethodEnabled) && !qobject_cast<const QAbstractItemView*>(&widget))
        return true;
    if (qobject_cast<const QSlider*>(&widget) || qobject_cast<const QMenuBar*>(&widget))
        return true; // only the keyboard gives these the focus
    const bool steers = button == Button::Left || button == Button::Right;
    return !steers || (wasTabbedTo && !qobject_cast<const QAbstractButton*>(&widget));
}

} // namespace

Controls::Controls(QWidget* window) : QObject(window), window_(window) {
    qApp->installEventFilter(this);
    connect(&gamepads_, &Gamepads::pressed, this, &Controls::handlePad);
    connect(&gamepads_, &Gamepads::unplugged, this, [this] {
        release();
        emit padUnplugged();
    });
}

void Controls::setSteering(bool steering) {
    steering_ = steering;
    release();
}

void Controls::release() {
    heldKeys_.clear();
    pointer_.reset();
    tapped_ = {};
}

void Controls::handlePad(PadButton button) {
    if (!window_->isActiveWindow())
        return;
    const bool isForTheGame = steering_ && button != PadButton::Start && button != PadButton::Back;
    emit padPressed(button);
    if (isForTheGame) {
        tapped_.buttons |= gamepads_.held().buttons;
        emit pressed();
    }
}

void Controls::holdPointer(std::optional<Button> half) {
    const bool wasHeld = std::exchange(pointer_, half).has_value();
    if (half && !wasHeld && steering_) {
        gamepads_.putDown();
        tapped_.set(*half, true);
        emit pressed();
    }
}

Input Controls::take() {
    Input input = window_->isActiveWindow() ? gamepads_.held() : Input();
    input.buttons |= std::exchange(tapped_, {}).buttons;
    for (const int key : heldKeys_)
        input.set(*buttonFor(key), true);
    if (pointer_)
        input.set(*pointer_, true);
    return input;
}

bool Controls::eventFilter(QObject* watched, QEvent* event) {
    if (watched == window_ && event->type() == QEvent::WindowDeactivate)
        release(); // the keys' own release will go elsewhere
    if (event->type() == QEvent::FocusIn && watched == window_->focusWidget()) {
        const Qt::FocusReason reason = dynamic_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            tabbedTo_ = watched;
        else if (reason == Qt::MouseFocusReason || watched != tabbedTo_)
            tabbedTo_.clear();
    }
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    const auto* receiver = isKey ? qobject_cast<const QWidget*>(watched) : nullptr;
    return receiver && handleKey(*receiver, *dynamic_cast<QKeyEvent*>(event));
}

bool Controls::handleKey(const QWidget& receiver, const QKeyEvent& event) {
    const std::optional<Button> button = buttonFor(event.key());
    if (!button || !steering_)
        return false;
    if (event.type() == QEvent::KeyRelease)
        return event.isAutoRepeat() ? heldKeys_.contains(event.key()) : heldKeys_.remove(event.key());

    const QWidget* focused = window_->focusWidget();
    const bool isShortcut = event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (receiver.window() != window_ || isShortcut ||
        (focused && needsKey(*focused, *button, focused == tabbedTo_)))
        return false;
    heldKeys_.insert(event.key());
    gamepads_.putDown();
    if (!event.isAutoRepeat()) {
        tapped_.set(*button, true);
        emit pressed();
    }
    return true;
}

} // namespace feelbench
