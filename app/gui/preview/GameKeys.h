#pragma once

#include "simcore/base/Localised.h"
#include "simcore/run/Input.h"

#include <Qt>

#include <array>

namespace feelbench {

/// The keys that hold one of a game's buttons.
struct GameKey {
    Button button;
    const char* name; ///< For a game that does not say what its buttons do.
    Qt::Key key;
    Qt::Key otherKey;
};

inline constexpr std::array<GameKey, 5> kGameKeys{{
    {Button::Left, translatable("Left key"), Qt::Key_Left, Qt::Key_A},
    {Button::Right, translatable("Right key"), Qt::Key_Right, Qt::Key_D},
    {Button::Up, translatable("Up key"), Qt::Key_Up, Qt::Key_W},
    {Button::Down, translatable("Down key"), Qt::Key_Down, Qt::Key_S},
    {Button::Action, translatable("Action"), Qt::Key_Space, Qt::Key_Space},
}};

} // namespace feelbench
