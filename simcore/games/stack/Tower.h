#pragma once

#include "simcore/games/stack/Slab.h"
#include "simcore/games/stack/Slide.h"
#include "simcore/run/Simulation.h"

namespace feelbench::stack {

/// How a block came down.
struct Drop {
    enum class Kind { Perfect, Cut, Miss };

    Kind kind = Kind::Miss;
    double offset = 0; ///< m
    Axis axis = Axis::Z;
    Slab offcut{}; ///< Only a cut has one.
};

/// One run of Stack. Layers are numbered from the base, which is 0, so the top's number is the score.
class Tower final : public Simulation {
public:
    /// Only the top matters to the rules. The rest is kept to be drawn, in a ring, so that a step allocates
    /// nothing however tall the tower gets.
    static constexpr int kLayersKept = 64;

    Tower(const Tuning& tuning, Seed seed);

    /// Unchecked, since the bot needs it at every step. A game is only ever given its own simulations.
    static const Tower& of(const Simulation& simulation) { return static_cast<const Tower&>(simulation); }

    static bool holdsDropKey(Input input) {
        return input.holds(Button::Action) || input.holds(Button::PointerLeft) ||
               input.holds(Button::PointerRight);
    }

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<Tower>(*this); }
    GameTime fixedStep() const override { return toGameTime(tuning_.fixedStep); }
    StepResult step(Input input) override;
    void retune(const Values& values) override;
    Place place() const override;

    const Tuning& tuning() const { return tuning_; }
    Seed seed() const { return seed_; }
    double stepSeconds() const { return stepSeconds_; }
    int score() const { return score_; }
    int perfectsInARow() const { return perfectsInARow_; }
    bool hasMissed() const { return drop_ && drop_->kind == Drop::Kind::Miss; }
    bool isKeyHeld() const { return keyHeld_; }

    int lowestKept() const { return std::max(score_ + 1 - kLayersKept, 0); }
    const Slab& layer(int number) const { return layers_[static_cast<unsigned>(number) % kLayersKept]; }
    const Slab& top() const { return layer(score_); }

    static Axis axisAt(int score) { return score % 2 == 0 ? Axis::Z : Axis::X; }
    Axis axis() const { return axisAt(score_); }
    const Slide& slide() const { return slide_; }

    /// The sliding block, now or `seconds` later.
    Slab block(double seconds = 0) const { return top().moved(axis(), slide_.offset(seconds)); }

    /// The drop that the last step made, if it made one.
    const std::optional<Drop>& drop() const { return drop_; }

private:
    void dropBlock();
    void sendBlock();

    Tuning tuning_;
    Seed seed_;
    double stepSeconds_;
    Slide slide_;
    int score_ = 0;
    int perfectsInARow_ = 0;
    bool keyHeld_ = true; ///< So that the press that starts a run drops nothing.
    std::optional<Drop> drop_;
    std::array<Slab, kLayersKept> layers_{};
};

} // namespace feelbench::stack
