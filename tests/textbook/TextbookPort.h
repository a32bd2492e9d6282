#pragma once

#include "simcore/run/Simulation.h"

namespace feelbench::test {

/// Plays idle runs of the tunnel game in a plain btDiscreteDynamicsWorld, each until it ends or reaches
/// `maxSeconds`. Returns the seconds simulated in all.
double playTextbook(const Values& values, Seed firstSeed, int runs, double maxSeconds);

} // namespace feelbench::test
