#pragma once

#include "simcore/params/Binding.h"
#include "simcore/vehicle/CarShape.h"

namespace feelbench::arena {

inline constexpr int kMaxCars = 8;

enum class DriveModel { Throttle, Gears };

/// Every value that can change a run, with its default. Tuning.cpp gives their keys, units and help.
struct Tuning {
    DriveModel model = DriveModel::Gears;

    struct Throttle {
        float speedUpA = 2;
        float speedMax = 120;
        float speedDownS = 4;
        float speedBack = 1;
        float speedMin = -20;
        float speedTend = 0.5f;
        float brakeBlend = 0.4f;
        float brakeSnap = 5;
        float turnSpeed = 60;
        float turnAbove = 1;
        bool turnsInReverse = true;
        float grip = 1;
    } throttle;

    struct Gears {
        float topSpeed = 26;
        int count = 5;
        float spread = 0.15f;
        float firstGearPull = 1.8f;
        float reversePull = 1;
        float reverseSpeed = 9;
        float drag = 7;
        float tyreGrip = 750;
        float steering = 2.6f;
        float fullSteeringAt = 4;
        float braking = 16;
        float coasting = 1.5f;
    } gears;

    struct Keys {
        float sensitivity = 6;
        float returnSpeed = 8;
        bool snap = true;
    } keys;

    CarShape shape{.width = 1.8f,
                   .height = 0.7f,
                   .length = 3.8f,
                   .cabinHeight = 0.6f,
                   .wheelRadius = 0.45f,
                   .track = 1.9f,
                   .wheelbase = 2.4f};

    struct Car {
        float mass = 800;
        float spring = 22000;
        float damper = 1800;
        float travel = 0.4f;
        float tiltDamping = 2;
        float yawDamping = 3;
        float lean = 0.35f;
        float scraping = 9;
        float rightingDelay = 2;
    } car;

    struct Hits {
        float minSpeed = 1.5f;
        float shield = 2;
        float bounce = 0.4f;
        float lift = 0.3f;
        float fenceBounce = 0.3f;
    } hits;

    struct Rivals {
        int count = 3;
        float pace = 0.7f;
        float aggression = 0.5f;
        float spell = 5;
        float reactionTime = 0.35f;
    } rivals;

    struct World {
        float radius = 55;
        float hillHeight = 3;
        float hillWidth = 24;
        float offset = 7.3f;

        bool operator==(const World&) const = default;
    } world;

    struct Rules {
        float roundLength = 60;
        float gravity = 14;
        float fixedStep = 0.02f;
    } rules;
};

void declareTuning(Binding<Tuning>& binding);

} // namespace feelbench::arena
