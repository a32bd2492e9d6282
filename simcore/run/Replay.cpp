#include "simcore/run/Replay.h"

namespace feelbench {

Replay::Replay(RunRecord recorded)
    : SeekableRun(RunSetup(*recorded.game, *recorded.values, recorded.timeLimit), recorded),
      recorded_(std::move(recorded)) {
    quit();
    replayed_ = run().record().result;
    replayed_.edited |= recorded_.result.edited; // rewinding leaves no trace in the log
    matches_ = replayed_ == recorded_.result && run().steps() == recorded_.inputs.steps();
    seek({});
}

} // namespace feelbench
