#pragma once

#include "simcore/base/Localised.h"
#include "simcore/run/Input.h"

#include <Qt>

#include <array>

namespace feelbench {

/// The keys that hold one of a game's buttons.
struct GameKey {
    Button button;
    const char* name;
    Qt::Key key;
    Qt::Key otherKey;
};

inline constexpr std::array<GameKey, 5> kGameKeys{{
    {Button::Left, translatable("Steer left"), Qt::Key_Left, Qt::Key_A},
    {Button::Right, translatable("Steer right"), Qt::Key_Right, Qt::Key_D},
    {Button::Up, translatable("Drive forward"), Qt::Key_Up, Qt::Key_W},
    {Button::Down, translatable("Drive backward"), Qt::Key_Down, Qt::Key_S},
    {Button::Action, translatable("Drop, throw or brake"), Qt::Key_Space, Qt::Key_Space},
}};

} // namespace feelbench
