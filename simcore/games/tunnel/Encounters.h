#pragma once

#include "simcore/games/tunnel/CarPose.h"
#include "simcore/games/tunnel/Course.h"

namespace feelbench::tunnel {

/// What the car met in one step.
struct Encounter {
    bool hitObstacle = false;
    bool hitGateFrame = false; ///< Only in the first step of touching each frame.
    int points = 0;
    std::optional<Item> scoredGate;

    void score(const Item& gate) {
        ++points;
        scoredGate = gate;
    }
};

/// Finds what the car hits and which gates it passes.
///
/// It tests the whole volume that the car sweeps, so nothing is passed through at any speed. Between
/// items it works out how long the car cannot reach one whatever the player does, and rests till then.
class Encounters {
public:
    /// The most steps that one look around can rest for.
    static constexpr int kLongestRest = 16;

    /// How close the car's centre must come to an item's foot before they can touch.
    struct Reach {
        double along; ///< m
        double angle;
    };

    /// For the larger kind of item, and a car on its own side of the axis.
    static Reach reachOf(const Course& course);

    /// In how many straight lines a step that goes `angle` radians round is swept.
    static int sweepsFor(double angle);

    Encounter step(const Course& course, const ItemField& items, const CarPose& from, const CarPose& to);

    /// Until the next call, the car goes no faster than `topSpeed`, in m/s. An edit may also have moved it
    /// `shift` metres along the tunnel.
    void lookAgain(float topSpeed, double shift = 0);

private:
    /// A gate that the car has touched and not yet left behind. Unless it scores on touch, it does so only
    /// once the car is through, because the tail can still clip the frame after the nose has reached the
    /// trigger.
    struct Passage {
        Item gate;
        bool triggered = false;
        bool touchedFrame = false;
    };

    void lookAround(const Course& course, const ItemField& items, const CarPose& from, const CarPose& to,
                    Encounter& encounter);
    void collide(const Course& course, const Item& item, const CarPose& from, const CarPose& to,
                 Encounter& encounter);
    void scorePassedGates(const Course& course, const CarPose& pose, Encounter& encounter);
    Passage* passageThrough(const Item& gate);

    float topSpeed_ = HUGE_VALF;
    int restingSteps_ = 0;
    int lookAheadSteps_ = 1;
    std::array<Passage, 8> passages_{};
    std::size_t passageCount_ = 0;
};

} // namespace feelbench::tunnel
