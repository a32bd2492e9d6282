#pragma once

#include "simcore/params/Binding.h"

namespace feelbench {

/// A game's schema, and how to read its two structs out of a set of values.
///
/// The game's namespace supplies `declareTuning` and `declareLook`, and `checkPlayable(const Tuning&)` if
/// some values do not go together.
template <class Tuning, class Look>
struct GameParameters {
    static const GameParameters& declared() {
        static const GameParameters parameters;
        return parameters;
    }

    Schema schema;
    Binding<Tuning> tuning{schema, Affects::Gameplay};
    Binding<Look> look{schema, Affects::Presentation};

private:
    GameParameters() {
        declareTuning(tuning);
        declareLook(look);
        if constexpr (requires(const Tuning& settings) { checkPlayable(settings); })
            schema.addRule([this](const Values& values) { checkPlayable(tuning.read(values)); });
    }
};

} // namespace feelbench
