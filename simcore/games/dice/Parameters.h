#pragma once

#include "simcore/games/dice/Tuning.h"
#include "simcore/games/dice/present/Look.h"

namespace feelbench::dice {

/// The game's schema, and how to read its two structs out of a set of values.
struct Parameters {
    Parameters() {
        declareTuning(tuning);
        declareLook(look);
    }

    Schema schema;
    Binding<Tuning> tuning{schema, Affects::Gameplay};
    Binding<Look> look{schema, Affects::Presentation};
};

inline const Parameters& parameters() {
    static const Parameters declared;
    return declared;
}

} // namespace feelbench::dice
