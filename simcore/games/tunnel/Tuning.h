#pragma once

#include "simcore/games/tunnel/Bands.h"
#include "simcore/games/tunnel/SpawnRules.h"
#include "simcore/params/Binding.h"
#include "simcore/vehicle/CarShape.h"

#include <limits>

namespace feelbench::tunnel {

enum class SpawnRule { Slots, PerVertex };

/// Every value that can change a run, with its default. Tuning.cpp gives their keys, limits and help.
/// Defaults never change, because a revision is a hash of what differs from them.
struct Tuning {
    struct World {
        int columns = 32;
        int cells = 48; ///< along one piece
        float scale = 0.8f;
        float perlinScale = 0.6f;
        float waveHeight = 0.6f; ///< m
        float offset = 0;
        float randomness = 0.5f;
        int transitionLength = 5; ///< rings
        float ringScale = 0;      ///< m, or 0 for `scale`
        bool otherDiagonal = false;

        bool operator==(const World&) const = default;
    } world;

    struct Spawn {
        SpawnRule rule = SpawnRule::Slots;
        int slotsPerPiece = 6;
        int lanes = 16;
        float jitter = 0.6f;
        float startChance = 5;
        float chanceAcceleration = 0.2f;
        float minChance = 1;
        bool roundChance = false;
        float gateChance = 8;
        float safeDistance = 30; ///< m
        bool overshoot = false;
        bool doubleSeams = false;
        bool clearColumns = true;
        float gateLowersChance = 0;
        float gateRaisesGateChance = 0;

        bool operator==(const Spawn&) const = default;
    } spawn;

    Bands bands;
    SpawnRules spawnRules;

    struct Path {
        bool guaranteed = false;
        float margin = 0.3f;       ///< m
        float straightTime = 0.8f; ///< s

        bool operator==(const Path&) const = default;
    } path;

    float showItemDistance = 60; ///< m

    /// In metres.
    struct ItemSizes {
        float obstacleWidth = 3.1f;
        float obstacleDepth = 1;
        float obstacleHeight = 1.05f;
        float gateWidth = 2.17f;
        float gateOpening = 1.8f;
        float gateDepth = 0.2f;
        float gateHeight = 2.6f;
        float triggerWidth = 0.2f;
        float triggerHeight = 1.8f;

        bool operator==(const ItemSizes&) const = default;
    } items;

    struct Movement {
        float speed = 10;         ///< m/s
        float rotateSpeed = 30;   ///< °/s
        float rotationAngle = 30; ///< °
        bool scaleRollByColumns = false;
        bool rollByCarAngle = false;
        float gateAddsSpeed = 0; ///< m/s
    } movement;

    struct Steering {
        float maxYaw = 30;     ///< °
        float yawSpeed = 180;  ///< °/s
        float sensitivity = 3; ///< 1/s
        float returnSpeed = 3; ///< 1/s
        bool snap = true;
        float deadZone = 0.01f;
    } steering;

    CarShape shape;

    struct Car {
        float mass = 200;          ///< kg
        float spring = 8000;       ///< N/m
        float damper = 600;        ///< N·s/m
        float travel = 0.3f;       ///< m
        float restPosition = 0.5f; ///< share of the travel
        float drag = 0;            ///< 1/s
        float angularDrag = 0.05f; ///< 1/s
        float pitchDamping = 6;    ///< 1/s
        float rollDamping = 6;     ///< 1/s
        float maxSpin = 7;         ///< rad/s
        bool lockRoll = false;
        float backForce = 60;          ///< N
        float groundedDistance = 0.3f; ///< m
    } car;

    struct Rules {
        bool gateFrameKills = true;
        bool flipKills = true;
        bool scoresOnTouch = false;
        float joltSpeed = 2.5f;  ///< m/s
        float gravity = 9.81f;   ///< m/s²
        float fixedStep = 0.02f; ///< s
    } rules;

    /// In m/s, once that many gates have been scored, and before a band multiplies it.
    float speedAt(int score) const;

    /// The same in the fastest band.
    float topSpeedAt(int score) const { return speedAt(score) * bands.fastest(); }

    /// No run goes faster.
    float topSpeed() const { return topSpeedAt(std::numeric_limits<int>::max()); }
};

void declareTuning(Binding<Tuning>& binding);

/// The part of `declareTuning` for bands, spawn rules and the guaranteed path.
void declareDifficulty(Binding<Tuning>& binding);

/// The part of `declareTuning` for the rules in which copies of the game differ.
void declareVariants(Binding<Tuning>& binding);

/// Throws InputError for values that cannot be played together.
void checkPlayable(const Tuning& tuning);

} // namespace feelbench::tunnel
