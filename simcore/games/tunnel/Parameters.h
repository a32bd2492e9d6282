#pragma once

#include "simcore/games/tunnel/Tuning.h"
#include "simcore/games/tunnel/present/Look.h"

namespace feelbench::tunnel {

/// The game's schema, and how to read its two structs out of a set of values.
struct Parameters {
    Parameters() {
        declareTuning(tuning);
        declareLook(look);
        schema.addRule([this](const Values& values) { checkPlayable(tuning.read(values)); });
    }

    Schema schema;
    Binding<Tuning> tuning{schema, Affects::Gameplay};
    Binding<Look> look{schema, Affects::Presentation};
};

inline const Parameters& parameters() {
    static const Parameters declared;
    return declared;
}

} // namespace feelbench::tunnel
