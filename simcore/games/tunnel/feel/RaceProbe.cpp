#include "simcore/games/tunnel/feel/RaceProbe.h"

#include "simcore/base/Localised.h"
#include "simcore/games/tunnel/Parameters.h"

#include <utility>

namespace feelbench::tunnel {
namespace {

float headingOf(const Camera& camera) {
    return std::atan2(camera.target.x - camera.position.x, camera.target.z - camera.position.z);
}

} // namespace

std::vector<Trace> RaceProbe::traces() {
    return {
        {{localised("Input"), "", 2,
          localised("The steering axis after key smoothing, from −1 (left) to 1 (right).")},
         {-1, 1}},
        {{localised("Yaw"), "°", 1, localised("How far the car's nose is turned to the right.")}, {-10, 10}},
        {{localised("Roll rate"), "°/s", 1,
          localised("How fast the car goes round the tunnel to the right.")},
         {-10, 10}},
        {{localised("Height"), "m", 2,
          localised("The car's height over the ground under its centre, less its ride height.")},
         {-0.1, 0.2}},
        {{localised("Speed"), "m/s", 1, localised("Speed over the ground, forward and sideways together.")},
         {0, 1}},
        {{localised("Camera lag"), "°", 1,
          localised("How far the car points to the right of where the camera looks.")},
         {-10, 10}},
    };
}

RaceProbe::RaceProbe(const Values& values, const Simulation& simulation)
    : look_(parameters().look.read(values).camera), carHeight_(asRace(simulation).pose().height) {
    rig_.snapTo(look_, asRace(simulation).pose());
}

void RaceProbe::retune(const Values& values, const Simulation& simulation) {
    const CarPose pose = asRace(simulation).pose();
    const Look::Camera before = std::exchange(look_, parameters().look.read(values).camera);
    rig_.raise(pose.height - std::exchange(carHeight_, pose.height));
    if (before != look_ && !steered_)
        rig_.snapTo(look_, pose);
}

Readings RaceProbe::read(const Simulation& simulation, Input) {
    const Race& race = asRace(simulation);
    const Course& course = race.course();
    const CarPose pose = race.pose();
    carHeight_ = pose.height;
    steered_ |= race.steering().axis != 0;
    rig_.follow(look_, pose, steered_, static_cast<float>(course.stepSeconds));

    Readings readings{};
    readings[Axis] = race.steering().axis;
    readings[Yaw] = race.steering().yaw;
    readings[RollRate] = degrees(race.travel().rollRate);
    readings[Height] = pose.height + course.terrain.radiusAt(pose.at) - course.car.rideHeight;
    readings[Speed] = static_cast<float>(race.place().speed);
    readings[CameraLag] = degrees(pose.yaw - headingOf(rig_.cameraFor(look_, course.terrain, View(pose))));
    return readings;
}

} // namespace feelbench::tunnel
