#pragma once

#include "simcore/run/SimulationSource.h"

namespace feelbench {

namespace unity {
using Dialect = GameMapping; ///< Its name in version 0.1.0.
}

/// What a game that is compiled in derives from.
class Game : public GameDescription, public SimulationSource {
public:
    /// The simulation, `unityDialect`, and whichever of the other abilities the game derives from too. That
    /// is how games written for version 0.1.0 have theirs.
    Abilities abilities() const override;

    virtual const unity::GameMapping* unityDialect() const { return nullptr; }
};

} // namespace feelbench
