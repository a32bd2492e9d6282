#include "simcore/base/Localised.h"
#include "simcore/games/tunnel/unity/ExportTraits.h"
#include "simcore/games/tunnel/unity/code/Inquiry.h"

#include <algorithm>
#include <cmath>

namespace feelbench::tunnel {
namespace {

using csharp::Vector;
using Setup = Inquiry::Setup;

/// What the car's scripts ask for in one frame, off the ground.
TunnelTrial::Record steered(const Inquiry& inquiry, const Setup& setup, float axis, bool mouse = false) {
    TunnelTrial trial(inquiry.reading, setup);
    const auto input = [axis](const csharp::Use& use) {
        return use[0] == csharp::Value(std::string_view("Horizontal")) ? axis : 0.0f;
    };
    trial.answer("GetAxis", input);
    trial.answer("GetAxisRaw", [&trial, input](const csharp::Use& use) {
        trial.record.readsRawAxis = true;
        return input(use);
    });
    trial.answerWith("GetMouseButton", mouse);
    trial.frame(trial.car());
    return trial.record;
}

void readSteering(Inquiry& inquiry) {
    const TunnelTrial::Record full = steered(inquiry, {}, 1);
    if (full.targetYaw.value_or(0) == 0) {
        inquiry.differ("Car", localised("How the keys turn its car could not be told. Here it turns at a "
                                        "steady rate toward the input times the rotation angle."));
        return;
    }
    inquiry.settle("car.rotationAngle",
                   [&inquiry](const Setup& setup) { return steered(inquiry, setup, 1).targetYaw; });
    inquiry.settle("car.rotateSpeed", [&inquiry](const Setup& setup) {
        const auto step = steered(inquiry, setup, 1).yawStep;
        return step ? std::optional(*step / TunnelTrial::kFrameSeconds) : std::nullopt;
    });
    if (constexpr double kAtOnce = 1000; full.readsRawAxis)
        for (const char* key : {"input.sensitivity", "input.gravity"})
            inquiry.fix(key, kAtOnce, localised("The car reads the keys without smoothing."));

    constexpr float kPart = 0.53f;
    const double ours = std::trunc(*full.targetYaw * kPart);
    if (const double theirs = steered(inquiry, {}, kPart).targetYaw.value_or(0); !isAbout(theirs, ours))
        inquiry.differ("Car",
                       localised("At {:.0f}% of full input its car turns by {:.3g}°, and here by {:.3g}°.",
                                 kPart * 100, theirs, ours));
    if (steered(inquiry, {}, 0, true).targetYaw.value_or(0) == 0)
        inquiry.differ("Car", localised("The mouse does not steer its car, as it does here."));
}

void readBackForce(Inquiry& inquiry) {
    constexpr const char* kKey = "car.constantBackForce";
    constexpr float kMarked = 123;
    if (inquiry.fieldOf(kKey).empty())
        return;
    const std::vector<csharp::Value> push = steered(inquiry, {{{kKey, kMarked}}}, 0).push;
    const auto argument = std::ranges::find(push, csharp::Value(Vector{0, -kMarked, 0})) - push.begin();
    if (argument == std::ssize(push))
        inquiry.differ("Car", localised("What its back force does could not be told. Here it pushes the tail "
                                        "down while the car is in the air."));
    else if (argument == 1)
        swapBackForce(inquiry);
}

/// Degrees a second for each degree of the car's yaw.
double rollPerYaw(const Inquiry& inquiry, const Setup& setup) {
    constexpr float kYaw = 1;
    TunnelTrial trial(inquiry.reading, setup);
    for (const char* angles : {"eulerAngles", "localEulerAngles"})
        trial.objectOfRole("Car").fields[angles] = Vector{0, kYaw, 0};
    trial.record.roll = 0;
    trial.pieceSpeed();
    return std::abs(trial.record.roll) / TunnelTrial::kFrameSeconds / kYaw;
}

void readRoll(Inquiry& inquiry) {
    const double usual = rollPerYaw(inquiry, {});
    if (!(usual > 0)) {
        inquiry.differ("BasicMovement", localised("How its world rolls could not be told. Here it rolls in "
                                                  "proportion to the car's yaw. Check the roll speed."));
        return;
    }
    const auto halvesWith = [&](const std::string& key, double value) {
        return isAbout(rollPerYaw(inquiry, {{{key, value}}}), 2 * rollPerYaw(inquiry, {{{key, 2 * value}}}));
    };
    const bool byColumns = halvesWith("world.dimensions.x", 9);
    const bool byCarAngle = halvesWith("car.rotationAngle", 20);
    inquiry.fix("movement.scaleRollByColumns", byColumns ? 1 : 0);
    inquiry.fix("movement.rollByCarAngle", byCarAngle ? 1 : 0);
    const double fullYaw = inquiry.valueOf(byCarAngle ? "car.rotationAngle" : "movement.rotationAngle");
    inquiry.settle("movement.rotateSpeed", [&](Setup setup) {
        constexpr double kColumns = 12;
        setup.values["world.dimensions.x"] = kColumns;
        return rollPerYaw(inquiry, setup) * fullYaw * (byColumns ? kColumns / 36 : 1);
    });
}

/// The field by which a piece that is already there can be made to go faster.
void findPieceSpeed(Inquiry& inquiry) {
    TunnelTrial trial(inquiry.reading, {});
    const double speed = trial.pieceSpeed().value_or(0);
    for (const csharp::Value& component :
         speed != 0 ? trial.pieces().back()->elements : std::vector<csharp::Value>()) {
        csharp::Instance& mover = *csharp::instanceOf(component);
        for (auto& [name, value] : mover.fields) {
            const double held = csharp::numberOf(value).value_or(0);
            const csharp::Value before = std::exchange(value, static_cast<float>(2 * held));
            if (held != 0 && isAbout(trial.pieceSpeed().value_or(0), 2 * speed))
                inquiry.reading.hooks[std::string(kPieceSpeed)] = {
                    std::string(mover.type), std::string(name),
                    isAbout(std::abs(held), speed) ? std::copysign(1.0, held) : held / speed};
            value = before;
        }
    }
}

} // namespace

void swapBackForce(Inquiry& inquiry) {
    const double set = inquiry.valueOf("car.constantBackForce");
    if (inquiry.reading.find("car.constantBackForce") == nullptr || set == 0)
        return;
    // The tail is about a radius below the origin.
    const double radius = inquiry.valueOf("world.dimensions.x") * inquiry.valueOf("world.scale") / 2;
    inquiry
        .fix("car.constantBackForce", std::min(set, radius),
             localised(
                 "The code swaps the force and its position, so the force is about the tunnel's radius."))
        .guess = true;
    inquiry.differ("Car",
                   localised("Its back force has its two arguments swapped, so the setting moves a lever and "
                             "not the force. Here the force is that small one, on the tail."));
}

void tryDriving(Inquiry& inquiry) {
    readSteering(inquiry);
    readBackForce(inquiry);
    readRoll(inquiry);
    const auto speed = [&inquiry](const Setup& setup) {
        return TunnelTrial(inquiry.reading, setup).pieceSpeed();
    };
    if (speed({}).value_or(0) > 0 && inquiry.settle("movement.speed", speed))
        findPieceSpeed(inquiry);
    else
        inquiry.differ("BasicMovement", localised("How its world moves could not be told. Check the speed."));
}

} // namespace feelbench::tunnel
