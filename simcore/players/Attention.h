#pragma once

#include "simcore/base/Draw.h"
#include "simcore/players/HumanLimits.h"

namespace feelbench {

/// When a player looks, and how long after a look the hands can act on it. Times are in seconds.
///
/// People do not steer continuously: they look, correct, and wait to see the effect. Now and then they
/// do not look at all for a while.
class Attention {
public:
    struct Look {
        Draw draw;   ///< For whatever else varies from look to look.
        float delay; ///< The real reaction time. The player knows only its mean.
    };

    Attention(const HumanLimits& limits, Draw draw) : limits_(limits), draw_(draw) {}

    bool isDue(double now) const { return now >= nextLook_; }

    /// Takes a look, and settles when the next one is.
    Look look(double now);

private:
    HumanLimits limits_;
    Draw draw_;
    std::int64_t looks_ = 0;
    double nextLook_ = 0;
};

} // namespace feelbench
