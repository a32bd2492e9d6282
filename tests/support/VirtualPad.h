#pragma once

#include "widgets/gamepad/Gamepads.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <array>
#include <cmath>
#include <numbers>

namespace feelbench::test {

/// One of SDL's virtual joysticks, plugged in for as long as this lives.
class VirtualPad {
public:
    explicit VirtualPad(Gamepads& listener)
        : listener_(listener),
          joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
              SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0))) {
        listener_.poll();
    }

    ~VirtualPad() {
        for (int device = 0; device < SDL_NumJoysticks(); ++device)
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick_))
                SDL_JoystickDetachVirtual(device);
        SDL_JoystickClose(joystick_);
        listener_.poll();
    }

    void hold(SDL_GameControllerButton button, bool down = true) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
        listener_.poll();
    }

    void tap(SDL_GameControllerButton button) {
        hold(button);
        hold(button, false);
    }

    void push(SDL_GameControllerAxis axis, double share) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
        listener_.poll();
    }

    /// Leans evenly to `degrees` to the right, read at 200 Hz by a gyro that is off by `bias` degrees a
    /// second.
    void lean(float degrees, float seconds, float bias = 0) {
        constexpr float kRadians = std::numbers::pi_v<float> / 180;
        const float rate = (degrees - lean_) / seconds;
        for (long left = std::lround(seconds * 200); left > 0; --left) {
            lean_ += rate / 200;
            microseconds_ += 5000;
            sense(SDL_SENSOR_ACCEL,
                  {-9.81f * std::sin(lean_ * kRadians), 9.81f * std::cos(lean_ * kRadians), 0});
            sense(SDL_SENSOR_GYRO, {0, 0, -(rate + bias) * kRadians});
            listener_.poll();
        }
    }

private:
    void sense(SDL_SensorType sensor, std::array<float, 3> reading) {
        SDL_Event event{};
        event.csensor = {SDL_CONTROLLERSENSORUPDATE,           0,
                         SDL_JoystickInstanceID(joystick_),    sensor,
                         {reading[0], reading[1], reading[2]}, microseconds_};
        SDL_PushEvent(&event);
    }

    Gamepads& listener_;
    SDL_Joystick* joystick_;
    float lean_ = 0;
    Uint64 microseconds_ = 0;
};

} // namespace feelbench::test
