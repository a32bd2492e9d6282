#pragma once

#include "simcore/games/tunnel/Car.h"
#include "simcore/games/tunnel/Encounters.h"
#include "simcore/games/tunnel/Steering.h"

namespace feelbench::tunnel {

/// In the order of GameInfo::endings.
enum class Ending { Obstacle, GateFrame, Flip };

/// One run of the tunnel game. It is a plain value: a copy is a checkpoint.
class Race final : public Simulation {
public:
    Race(std::shared_ptr<const Course> course, Seed seed);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<Race>(*this); }
    GameTime fixedStep() const override { return course_->fixedStep; }
    StepResult step(Input input) override;
    void retune(const Values& values) override;
    Place place() const override;

    const Course& course() const { return *course_; }
    const ItemField& items() const { return items_; }
    const Steering& steering() const { return steering_; }
    const Car& car() const { return car_; }
    const Travel& travel() const { return travel_; }
    /// m/s along the tunnel at present, which bands and gates may have changed from movement.speed.
    float speed() const { return travel_.speed; }
    const BandClock& bands() const { return bands_; }
    CarPose pose() const { return car_.poseAt(travel_); }
    const Encounter& lastEncounter() const { return encounter_; }
    int score() const { return score_; }
    std::optional<Ending> ending() const { return ending_; }

private:
    std::optional<Ending> judge();
    void applyBands();
    void clearShelteredPath();

    std::shared_ptr<const Course> course_;
    GameTime time_{};
    BandClock bands_;
    ItemField items_;
    Steering steering_;
    Travel travel_;
    Car car_;
    Encounters encounters_;
    Encounter encounter_;
    int score_ = 0;
    std::optional<Ending> ending_;
    GameTime shelter_{}; ///< How much longer nothing can end the run, after an edit.
};

inline const Race& asRace(const Simulation& simulation) {
    return dynamic_cast<const Race&>(simulation);
}

} // namespace feelbench::tunnel
