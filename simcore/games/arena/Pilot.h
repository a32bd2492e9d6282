#pragma once

#include "simcore/games/arena/Venue.h"
#include "simcore/players/Hands.h"

namespace feelbench::arena {

class Round;

/// Drives one car with a person's limits: each rival, and the bot in the player's seat.
class Pilot {
public:
    struct Temper {
        float pace = 1;       ///< As a share of the venue's cruising speed.
        float aggression = 1; ///< The share of spells spent hunting.
    };

    Pilot() : Pilot({}, Draw(0)) {}
    Pilot(const HumanLimits& limits, Draw draw);

    Input decide(const Round& round, int seat, Temper temper);

private:
    void reconsider(const Round& round, int seat, Temper temper, double now);
    Motion foresee(const Venue& venue, Motion motion, double now) const;
    std::optional<Vec3> quarry(const Round& round, int seat, const Motion& own, Draw error) const;
    bool backsOff(const Motion& motion, double now);

    HumanLimits limits_;
    Draw draw_;
    Attention attention_;
    Hands wheel_;
    Hands pedals_;
    double lastMoving_ = 0; ///< s, as is the next
    double backingUntil_ = 0;
};

} // namespace feelbench::arena
