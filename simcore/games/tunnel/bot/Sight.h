#pragma once

#include "simcore/games/tunnel/Race.h"
#include "simcore/players/HumanLimits.h"

#include <span>

namespace feelbench::tunnel {

/// An item as it seems to the player. Widths are in metres of the car's own sideways travel.
struct Sighting {
    ItemKind kind = ItemKind::Obstacle;
    float seconds = 0; ///< Until the car is level with it.
    float offset = 0;  ///< To the right of the car.
    float doubt = 0;   ///< The standard deviation of the offset's error.
    float stretch = 1; ///< An item on higher ground covers more of the way round.
};

/// The nearest items ahead that the player can see and could reach.
///
/// It is all that a bot knows of the level.
class Sight {
public:
    static constexpr std::size_t kMostItems = 24;

    /// m. Even something level with the car is this far from the eye. The real camera is presentation.
    static constexpr float kEyeBehindCar = 6;

    /// `misjudgement` gives each item its own error, which stays with it and shrinks as it nears.
    Sight(const Race& race, const HumanLimits& limits, Draw misjudgement);

    std::span<const Sighting> items() const { return {items_.data(), count_}; }

    /// Metres a second along the tunnel.
    float speed() const { return speed_; }

    /// Metres a second at full lock.
    float sidewaysSpeed() const { return sidewaysSpeed_; }

private:
    std::array<Sighting, kMostItems> items_;
    std::size_t count_ = 0;
    float speed_;
    float sidewaysSpeed_;
};

} // namespace feelbench::tunnel
