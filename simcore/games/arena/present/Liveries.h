#pragma once

#include "simcore/base/Colour.h"
#include "simcore/base/Localised.h"
#include "simcore/games/arena/Tuning.h"

#include <array>

namespace feelbench::arena {

struct Livery {
    const char* name; ///< In English, for `localised`.
    Colour paint;
};

/// By seat. The player's paint is a parameter.
inline Livery liveryOf(int seat, Colour playerPaint) {
    constexpr std::array<Livery, kMaxCars - 1> kRivals{{{translatable("Red"), Colour::fromRgb(0xe0342b)},
                                                        {translatable("Green"), Colour::fromRgb(0x22a855)},
                                                        {translatable("Purple"), Colour::fromRgb(0x9347d9)},
                                                        {translatable("Orange"), Colour::fromRgb(0xff8a00)},
                                                        {translatable("Pink"), Colour::fromRgb(0xff6fb5)},
                                                        {translatable("Teal"), Colour::fromRgb(0x14b8b0)},
                                                        {translatable("Black"), Colour::fromRgb(0x3a3d45)}}};
    return seat == 0 ? Livery{translatable("You"), playerPaint} : kRivals.at(seat - 1);
}

} // namespace feelbench::arena
