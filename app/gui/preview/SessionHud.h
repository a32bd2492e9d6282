#pragma once

#include "simcore/run/RunRecord.h"
#include "simcore/scene/Scene.h"

namespace feelbench {

class Session;

/// The game-over card: cause, score and time.
HudPanel resultCard(const RunRecord& record);

/// Adds the cards and hints that say what state a session is in.
void addSessionHud(const Session& session, Scene& scene);

} // namespace feelbench
