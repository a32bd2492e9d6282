#pragma once

#include "simcore/run/GameDescription.h"
#include "simcore/run/RunRecord.h"

namespace feelbench {

class Player;

/// A game with its values, ready to start any number of runs on any thread.
class RunSetup {
public:
    RunSetup(const GameDescription& game, Values values, std::optional<GameTime> timeLimit = std::nullopt);

    const GameDescription& game() const { return *game_; }
    const Values& values() const { return *values_; }
    std::optional<GameTime> timeLimit() const { return timeLimit_; }

    /// Of a run that has yet to be played.
    RunRecord blankRecord(Seed seed) const;

private:
    friend class Run;

    std::unique_ptr<Simulation> start(Seed seed) const;

    const GameDescription* game_;
    std::shared_ptr<const Values> values_;
    std::optional<GameTime> timeLimit_;
    std::shared_ptr<const Stage> stage_;
};

/// The one loop that plays a game: for the preview, the command line, batches and tests.
/// It steps a simulation, and keeps the record from which the same run can be played again.
/// A copy is a checkpoint.
class Run {
public:
    /// Throws InputError if the game has no simulation.
    Run(const RunSetup& setup, Seed seed);

    bool isOver() const { return !record_.result.outcome.empty(); }
    int steps() const { return record_.inputs.steps(); }
    GameTime time() const { return record_.result.duration; }
    const Simulation& simulation() const { return *simulation_; }
    const RunRecord& record() const { return record_; }

    /// With the edits so far.
    const Values& values() const { return *values_; }

    /// Does nothing once the run is over, and nor do `edit` and `quit`.
    void step(Input input);

    /// Changes values at once. Several edits between two steps count as one.
    void edit(const Values& values);

    void quit();

    /// Plays on until the game ends or the time is up.
    RunRecord finish(Player& player) &&;

private:
    void end(const Outcome& outcome);

    /// Owns a simulation as if it were a value.
    class OwnedSimulation {
    public:
        explicit OwnedSimulation(std::unique_ptr<Simulation> owned) : owned_(std::move(owned)) {}
        OwnedSimulation(const OwnedSimulation& other) : owned_(other->clone()) {}
        OwnedSimulation(OwnedSimulation&&) noexcept = default;
        OwnedSimulation& operator=(OwnedSimulation other) noexcept {
            owned_ = std::move(other.owned_);
            return *this;
        }

        Simulation& operator*() const { return *owned_; }
        Simulation* operator->() const { return owned_.get(); }

    private:
        std::unique_ptr<Simulation> owned_;
    };

    /// The state before the first edit since the last step.
    struct Unedited {
        int step;
        OwnedSimulation simulation;
        std::shared_ptr<const Values> values;
        bool edited;
    };

    RunRecord record_;
    std::shared_ptr<const Values> values_;
    OwnedSimulation simulation_;
    GameTime fixedStep_;
    std::optional<Unedited> unedited_;
};

} // namespace feelbench
