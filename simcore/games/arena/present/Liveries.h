#pragma once

#include "simcore/base/Colour.h"
#include "simcore/games/arena/Tuning.h"

#include <array>

namespace feelbench::arena {

struct Livery {
    const char* name;
    Colour paint;
};

/// By seat. The player's paint is a parameter.
inline Livery liveryOf(int seat, Colour playerPaint) {
    constexpr std::array<Livery, kMaxCars - 1> kRivals{{{"Red", Colour::fromRgb(0xe0342b)},
                                                        {"Green", Colour::fromRgb(0x22a855)},
                                                        {"Purple", Colour::fromRgb(0x9347d9)},
                                                        {"Orange", Colour::fromRgb(0xff8a00)},
                                                        {"Pink", Colour::fromRgb(0xff6fb5)},
                                                        {"Teal", Colour::fromRgb(0x14b8b0)},
                                                        {"Black", Colour::fromRgb(0x3a3d45)}}};
    return seat == 0 ? Livery{"You", playerPaint} : kRivals.at(seat - 1);
}

} // namespace feelbench::arena
