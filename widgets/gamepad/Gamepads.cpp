#include "widgets/gamepad/Gamepads.h"

#include "widgets/gamepad/Tilt.h"

#include <QVector2D>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace feelbench {
namespace {

using namespace std::chrono_literals;

constexpr auto kLookingInterval = 250ms;
constexpr auto kPlayingInterval = 4ms;

struct Meaning {
    PadButton onScreens;
    std::optional<Button> inGames;
};

std::optional<Meaning> meaningOf(int sdlButton) {
    switch (sdlButton) {
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Meaning{PadButton::Left, Button::Left};
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Meaning{PadButton::Right, Button::Right};
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return Meaning{PadButton::Up, Button::Up};
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Meaning{PadButton::Down, Button::Down};
    case SDL_CONTROLLER_BUTTON_A: return Meaning{PadButton::Accept, Button::Action};
    case SDL_CONTROLLER_BUTTON_B: return Meaning{PadButton::Back, {}};
    case SDL_CONTROLLER_BUTTON_START: return Meaning{PadButton::Start, {}};
    default: return std::nullopt;
    }
}

/// From 0 at `dead` to 1 at `full`, so that there is no jump on leaving a dead zone.
float beyond(float size, float dead, float full) {
    return std::clamp((size - dead) / (full - dead), 0.0f, 1.0f);
}

std::int8_t quantised(float share) {
    return static_cast<std::int8_t>(std::lround(share * Input::kFullTilt));
}

} // namespace

struct Gamepads::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> device{nullptr,
                                                                                   SDL_GameControllerClose};
    Input buttons;
    QVector2D stick;
    bool stickIsPushed = false;
    Tilt tilt;
    std::optional<double> lastTurn; ///< Seconds, on the sensor's clock.

    void sense(const SDL_ControllerSensorEvent& event) {
        const QVector3D reading(event.data[0], event.data[1], event.data[2]);
        if (!std::isfinite(reading.lengthSquared()))
            return;
        if (event.sensor == SDL_SENSOR_ACCEL) {
            tilt.accelerate(reading);
        } else if (event.sensor == SDL_SENSOR_GYRO) {
            constexpr double kLongestGap = 0.05;
            const double now = event.timestamp_us != 0 ? static_cast<double>(event.timestamp_us) / 1e6
                                                       : event.timestamp / 1e3;
            tilt.turn(reading,
                      static_cast<float>(std::clamp(now - lastTurn.value_or(now), 0.0, kLongestGap)));
            lastTurn = now;
        }
    }
};

Gamepads::Gamepads() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // or SDL would swallow Ctrl-C
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS,
                "1"); // SDL has no window that could have the focus
    hasSdl_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    timer_.callOnTimeout(this, &Gamepads::poll);
    if (hasSdl_)
        timer_.start(kLookingInterval);
}

Gamepads::~Gamepads() {
    pads_.clear();
    if (hasSdl_)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Input Gamepads::held() const {
    if (inCharge_ == nullptr)
        return {};
    QVector2D stick = inCharge_->stick.normalized() * beyond(inCharge_->stick.length(), kStickDeadZone, 1);
    if (tiltSteers_ && stick.isNull() && inCharge_->buttons.between(Button::Left, Button::Right) == 0) {
        const float lean = inCharge_->tilt.degrees();
        stick.setX(std::copysign(beyond(std::abs(lean), kTiltDeadDegrees, kFullTiltDegrees), lean));
    }
    return {inCharge_->buttons.buttons, quantised(stick.x()), quantised(stick.y())};
}

void Gamepads::poll() {
    for (SDL_Event event; hasSdl_ && SDL_PollEvent(&event) != 0;)
        handle(event);
}

void Gamepads::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: plugIn(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(event.cdevice.which); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (Pad* pad = find(event.cbutton.which))
            setButton(*pad, event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (Pad* pad = find(event.caxis.which))
            moveStick(*pad, event.caxis.axis, event.caxis.value);
        break;
    case SDL_CONTROLLERSENSORUPDATE:
        if (Pad* pad = find(event.csensor.which))
            pad->sense(event.csensor);
        break;
    default: break;
    }
}

Gamepads::Pad* Gamepads::find(int instance) const {
    const auto found = pads_.find(instance);
    return found == pads_.end() ? nullptr : found->second.get();
}

void Gamepads::plugIn(int device) {
    auto pad = std::make_unique<Pad>();
    pad->device.reset(SDL_GameControllerOpen(device));
    if (!pad->device)
        return;
    for (const SDL_SensorType sensor : {SDL_SENSOR_ACCEL, SDL_SENSOR_GYRO})
        SDL_GameControllerSetSensorEnabled(pad->device.get(), sensor,
                                           SDL_TRUE); // refused where there is none
    pads_.try_emplace(SDL_JoystickGetDeviceInstanceID(device), std::move(pad));
    timer_.start(kPlayingInterval);
}

void Gamepads::unplug(int instance) {
    const bool wasInCharge = inCharge_ != nullptr && inCharge_ == find(instance);
    pads_.erase(instance);
    if (pads_.empty())
        timer_.start(kLookingInterval);
    if (wasInCharge) {
        putDown();
        emit unplugged();
    }
}

void Gamepads::setButton(Pad& pad, int sdlButton, bool down) {
    const std::optional<Meaning> meaning = meaningOf(sdlButton);
    if (!meaning)
        return;
    if (meaning->inGames)
        pad.buttons.set(*meaning->inGames, down);
    if (down) {
        inCharge_ = &pad;
        emit pressed(meaning->onScreens);
    }
}

void Gamepads::moveStick(Pad& pad, int sdlAxis, int value) {
    const float share = std::max(static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX, -1.0f);
    if (sdlAxis == SDL_CONTROLLER_AXIS_LEFTX)
        pad.stick.setX(share);
    else if (sdlAxis == SDL_CONTROLLER_AXIS_LEFTY)
        pad.stick.setY(-share);
    else
        return;
    if (pad.stick.length() > kStickDeadZone)
        inCharge_ = &pad;

    // Two thresholds, so that a trembling thumb is one push.
    const bool wasPushed = pad.stickIsPushed;
    pad.stickIsPushed = pad.stick.length() > (wasPushed ? 0.3f : 0.55f);
    if (!pad.stickIsPushed || wasPushed)
        return;
    if (std::abs(pad.stick.x()) > std::abs(pad.stick.y()))
        emit pressed(pad.stick.x() < 0 ? PadButton::Left : PadButton::Right);
    else
        emit pressed(pad.stick.y() < 0 ? PadButton::Down : PadButton::Up);
}

} // namespace feelbench
