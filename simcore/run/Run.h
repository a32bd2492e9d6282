#pragma once

#include "simcore/run/Game.h"
#include "simcore/run/RunRecord.h"

namespace feelbench {

class Player;

/// A game with its values, ready to start any number of runs on any thread.
class RunSetup {
public:
    RunSetup(const Game& game, Values values, std::optional<GameTime> timeLimit = std::nullopt);

    const Game& game() const { return *game_; }
    const Values& values() const { return *values_; }
    std::optional<GameTime> timeLimit() const { return timeLimit_; }

private:
    friend class Run;

    const Game* game_;
    std::shared_ptr<const Values> values_;
    std::optional<GameTime> timeLimit_;
    std::shared_ptr<const Stage> stage_;
};

/// The one loop that plays a game: for the preview, the command line, batches and tests.
/// It steps a simulation, and keeps the record from which the same run can be played again.
class Run {
public:
    Run(const RunSetup& setup, Seed seed);

    bool isOver() const { return !record_.result.outcome.empty(); }
    int steps() const { return record_.inputs.steps(); }
    GameTime time() const { return record_.result.duration; }
    const Simulation& simulation() const { return *simulation_; }
    const RunRecord& record() const { return record_; }

    /// Does nothing once the run is over, and nor do `edit` and `quit`.
    void step(Input input);

    /// Changes values at once. Several edits between two steps count as one.
    void edit(const Values& values);

    void quit();

    /// Plays on until the game ends or the time is up.
    RunRecord finish(Player& player) &&;

private:
    void end(const Outcome& outcome);

    /// The state before the first edit since the last step.
    struct Unedited {
        std::unique_ptr<Simulation> simulation;
        Values values;
        bool edited = false;
    };

    RunRecord record_;
    std::unique_ptr<Simulation> simulation_;
    GameTime fixedStep_;
    std::optional<Unedited> unedited_;
    int uneditedStep_ = 0;
};

} // namespace feelbench
