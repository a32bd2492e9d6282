#pragma once

#include "simcore/games/dice/Solver.h"
#include "simcore/run/Simulation.h"

#include <optional>

namespace feelbench::dice {

/// In the order of GameInfo::endings.
enum class Ending { Settled, Cocked, OffTable };

/// One throw, from the moment that the dice leave the hand until they are still.
class Throw final : public Simulation {
public:
    Throw(const Tuning& tuning, Seed seed);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<Throw>(*this); }
    GameTime fixedStep() const override { return fixedStep_; }
    StepResult step(Input input) override;
    void retune(const Values& values) override;

    /// The first die's: along the table, and across it.
    Place place() const override;
    Tally tally() const override;

    const Tuning& tuning() const { return tuning_; }
    Seed seed() const { return seed_; }
    GameTime time() const { return time_; }
    std::span<const Die> dice() const { return {dice_.data(), count_}; }
    std::span<const Touch> touches() const { return touches_.all(); }
    std::optional<Ending> ending() const { return ending_; }

    /// Whether the dice have come to rest, and so have faces to read.
    bool hasResult() const { return ending_ && ending_ != Ending::OffTable; }
    int score() const;

    /// The hardest of the last step.
    const Impact& impact() const { return impact_; }

    /// That of the last step. It never moves a die.
    Input input() const { return input_; }

private:
    std::span<Die> movingDice() { return {dice_.data(), count_}; }
    void launch();
    void fitToTuning();
    int slicesFor(float seconds) const;
    void advance(float seconds);
    std::optional<Ending> judge();

    Tuning tuning_;
    Seed seed_;
    GameTime fixedStep_{};
    GameTime time_{};
    std::array<Die, kMaxDice> dice_;
    std::size_t count_;
    TouchList<Touch> touches_;
    float clearance_ = 0; ///< m
    Solver solver_;
    Impact impact_;
    Input input_;
    int stillSteps_ = 0;
    std::optional<Ending> ending_;
};

inline const Throw& asThrow(const Simulation& simulation) {
    return dynamic_cast<const Throw&>(simulation);
}

} // namespace feelbench::dice
