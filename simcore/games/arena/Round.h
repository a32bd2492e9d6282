#pragma once

#include "simcore/games/arena/Collisions.h"
#include "simcore/games/arena/Pilot.h"

namespace feelbench::arena {

/// In the order of GameInfo::endings.
enum class Ending { Won, Drawn, Lost };

struct Entrant {
    Car car;
    Pilot pilot; ///< Unused in the player's seat.
    int score = 0;
    float shield = 0;      ///< Seconds until it can be scored on again.
    float fenceImpact = 0; ///< m/s, in the last step.
};

struct Hit {
    int striker = 0; ///< A seat, as is the next.
    int struck = 0;
    bool scored = false;
    float closingSpeed = 0;
    Vec3 point{0, 0, 0};
};

/// One timed round.
class Round final : public Simulation {
public:
    static constexpr int kPlayer = 0; ///< The seat.

    Round(std::shared_ptr<const Venue> venue, Seed seed);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<Round>(*this); }
    GameTime fixedStep() const override { return venue_->fixedStep; }
    StepResult step(Input input) override;
    void retune(const Values& values) override;
    Place place() const override;

    /// Stands a car somewhere else, to stage a scene.
    void put(int seat, const Motion& motion);

    const Venue& venue() const { return *venue_; }
    std::span<const Entrant> entrants() const { return std::span(entrants_).first(carCount()); }
    const Car& player() const { return entrants_[kPlayer].car; }
    std::span<const Hit> hits() const { return {hits_.data(), hitCount_}; } ///< Those of the last step.
    GameTime time() const { return time_; }
    GameTime timeLeft() const { return std::max(end_ - time_, GameTime::zero()); }
    std::optional<Ending> ending() const;

private:
    int carCount() const { return venue_->tuning.rivals.count + 1; }
    void enter(int seat);
    void brief(int seat);
    void resolve(int first, int second);

    std::shared_ptr<const Venue> venue_;
    Draw draw_;
    GameTime time_{};
    GameTime end_;
    std::array<Entrant, kMaxCars> entrants_;
    std::array<Hit, (kMaxCars - 1) * kMaxCars / 2> hits_;
    std::size_t hitCount_ = 0;
};

inline const Round& asRound(const Simulation& simulation) {
    return dynamic_cast<const Round&>(simulation);
}

} // namespace feelbench::arena
