#pragma once

#include "simcore/run/Input.h"

#include <QObject>
#include <QTimer>

#include <map>
#include <memory>

union SDL_Event;

namespace feelbench {

enum class PadButton { Left, Right, Up, Down, Accept, Back, Start };

/// Every gamepad that is plugged in, through SDL. The one that was touched last is in charge.
/// There must be only one of these at a time, because SDL has one queue of events.
class Gamepads : public QObject {
    Q_OBJECT

public:
    static constexpr float kStickDeadZone = 0.15f; ///< As a share of full travel.
    static constexpr float kTiltDeadDegrees = 3;
    static constexpr float kFullTiltDegrees = 30;

    Gamepads();
    ~Gamepads() override;

    int count() const { return static_cast<int>(pads_.size()); }

    /// What the pad in charge holds. The stick's +y is up. Tilt steers while the stick is at rest.
    Input held() const;

    void setTiltSteers(bool steers) { tiltSteers_ = steers; }

    /// No pad is in charge until one is touched again, so one that lies askew on the desk does not steer.
    void putDown() { inCharge_ = nullptr; }

    /// Takes in what has happened. A timer calls it.
    void poll();

signals:
    /// A push of the stick counts as the d-pad does.
    void pressed(feelbench::PadButton button);

    /// The pad in charge has gone.
    void unplugged();

private:
    struct Pad;

    void handle(const SDL_Event& event);
    Pad* find(int instance) const;
    void plugIn(int device);
    void unplug(int instance);
    void setButton(Pad& pad, int sdlButton, bool down);
    void moveStick(Pad& pad, int sdlAxis, int value);

    std::map<int, std::unique_ptr<Pad>> pads_; ///< By SDL's instance id.
    const Pad* inCharge_ = nullptr;
    bool tiltSteers_ = true;
    bool hasSdl_ = false;
    QTimer timer_;
};

} // namespace feelbench
