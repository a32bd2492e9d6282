#include "app/gui/link/ForeignKeys.h"

#include <QGuiApplication>
#include <QKeyEvent>

#ifdef FEELBENCH_X11
#include <xcb/xcb.h>
#endif

namespace feelbench {

#ifdef FEELBENCH_X11

bool canEmbedWindows() {
    return qGuiApp->nativeInterface<QNativeInterface::QX11Application>() != nullptr;
}

void forwardKey(const QKeyEvent& event, std::uint64_t window) {
    const bool isPress = event.type() == QEvent::KeyPress;
    if (!isPress && event.isAutoRepeat())
        return;
    xcb_key_press_event_t key{};
    key.response_type = isPress ? XCB_KEY_PRESS : XCB_KEY_RELEASE;
    key.detail = static_cast<xcb_keycode_t>(event.nativeScanCode());
    key.time = static_cast<xcb_timestamp_t>(event.timestamp());
    key.event = static_cast<xcb_window_t>(window);
    key.state = static_cast<std::uint16_t>(event.nativeModifiers());
    key.same_screen = 1;
    xcb_connection_t* connection =
        qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
    xcb_send_event(connection, 0, key.event, XCB_EVENT_MASK_NO_EVENT, reinterpret_cast<const char*>(&key));
    xcb_flush(connection);
}

#else

bool canEmbedWindows() {
    return false;
}

void forwardKey(const QKeyEvent& /*event*/, std::uint64_t /*window*/) {}

#endif

} // namespace feelbench
