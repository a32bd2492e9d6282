#pragma once

#include "simcore/params/Binding.h"

namespace feelbench::dice {

inline constexpr int kMaxDice = 6;

/// In Unity's order of priority: where two materials disagree, the later mode wins.
enum class Combine { Average, Minimum, Multiply, Maximum };
enum class Detection { Discrete, Continuous };

struct Material {
    float slidingFriction = 0;
    float staticFriction = 0;
    float bounce = 0;
    Combine frictionCombine = Combine::Average;
    Combine bounceCombine = Combine::Average;
};

/// How two materials behave where they touch.
Material combined(const Material& a, const Material& b);

/// Everything that a throw depends on. Tuning.cpp gives units and meanings.
struct Tuning {
    struct Launch {
        int count = 1;
        float height = 2;
        bool randomOrientation = true;
        float upMin = 5;
        float upMax = 10;
        float forwardMin = 2;
        float forwardMax = 5;
        float sideways = 0.2f;
        float torque = 10;
    } launch;

    struct Body {
        float size = 1;
        float mass = 1;
        float drag = 0;
        float angularDrag = 0.05f;
        float maxSpin = 7;
        float loadX = 0;
        float loadY = 0;
        float loadZ = 0;
        Material material{0.4f, 0.5f, 0.6f};
    } die;

    struct Table {
        float width = 10;
        float length = 10;
        float thickness = 0.5f;
        float fenceHeight = 10;
        float fenceThickness = 0.5f;
        Material material{0.6f, 0.6f, 0.2f};
    } table;

    struct Settling {
        float wait = 0.5f;
        float speed = 0.01f;
        float spin = 0.01f;
        int steps = 30;
        float cockedAngle = 10;
    } settle;

    struct Physics {
        float gravity = 9.81f;
        float bounceThreshold = 2;
        Detection detection = Detection::Discrete;
        float fixedStep = 0.02f;
    } physics;
};

void declareTuning(Binding<Tuning>& binding);

} // namespace feelbench::dice
