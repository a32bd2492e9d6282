#include "simcore/games/tunnel/present/Look.h"

namespace feelbench::tunnel {
namespace {

// clang-format off
void declareCamera(Binding<Look>& b) {
    const Look::Camera& camera = b.fields().camera;
    b.group("Camera");
    b.declare(camera.mode, "camera.mode", "Mode")
        .choices({translatable("chase"), translatable("orbit")})
        .help("chase trails behind the car's heading. orbit keeps its distance and swings round.");
    b.declare(camera.distance, "camera.distance", "Distance").unit("m").limits(0.5, 100).slider(2, 20)
        .unity({"CameraFollow.distance"})
        .help("How far behind the car the camera sits.");
    b.declare(camera.height, "camera.height", "Height").unit("m").limits(0, 100).slider(0.5, 10)
        .unity({"CameraFollow.height"})
        .help("How far above the car the camera sits.");
    b.declare(camera.rotationDamping, "camera.rotationDamping", "Rotation damping").unit("/s")
        .limits(0, 100).slider(0.1, 12)
        .unity({"CameraFollow.rotationDamping"})
        .help("How quickly the camera catches up with a turn.");
    b.declare(camera.heightDamping, "camera.heightDamping", "Height damping").unit("/s")
        .limits(0, 100).slider(0.1, 12)
        .unity({"CameraFollow.heightDamping"}).usedWhen("camera.mode", 1)
        .help("How quickly the orbit camera catches up with a hill.");
    b.declare(camera.startDamping, "camera.startDamping", "Start damping").unit("/s")
        .limits(0, 100).slider(0, 5)
        .help("Stands in for both dampings until the first input of a run.");
    b.declare(camera.lookAhead, "camera.lookAhead", "Look ahead").unit("m").limits(0, 100).slider(0, 20)
        .help("How far in front of the car the camera aims.");
    b.declare(camera.fieldOfView, "camera.fieldOfView", "Field of view").unit("°").limits(10, 140).slider(30, 100)
        .unity({"Camera.field of view"})
        .help("From the top of the picture to the bottom.");
}

void declareMotion(Binding<Look>& b) {
    const Look::Motion& motion = b.fields().motion;
    b.group("Camera motion");
    b.declare(motion.landingShake, "camera.landingShake", "Landing shake").unit("°·s/m").limits(0, 5).slider(0, 1)
        .help("How far the camera shakes for each m/s at which the car meets the ground. Try 0.25.");
    b.declare(motion.crashShake, "camera.crashShake", "Crash shake").unit("°").limits(0, 10).slider(0, 6)
        .help("How far the camera shakes in a crash. Try 2.5.");
    b.declare(motion.shakeTime, "camera.shakeTime", "Shake time").unit("s").limits(0.05, 5).slider(0.1, 1.5)
        .help("How long a shake takes to die away.");
    b.declare(motion.widening, "camera.widening", "Widening").unit("°·s/m").limits(0, 10).slider(0, 4)
        .help("How much wider the field of view is for each m/s over Widen from. Try 1.5.");
    b.declare(motion.widenFrom, "camera.widenFrom", "Widen from").unit("m/s").limits(0, 500).slider(0, 40)
        .help("The speed at which the field of view starts to widen. Try the speed at the start of a run.");
}

void declareEffects(Binding<Look>& b) {
    const Look& look = b.fields();
    b.group("Effects and sound");
    b.declare(look.wheelRotateSpeed, "car.wheelRotateSpeed", "Wheel spin").unit("°/s")
        .limits(0, 10000).slider(0, 1500)
        .unity({"Car.wheelRotateSpeed", "Car.whellRotateSpeed"})
        .help("How fast the wheels are seen to turn.");
    b.declare(look.skidInterval, "car.skidInterval", "Skid interval").unit("s").limits(0, 10).slider(0.005, 0.4)
        .unity({"Car.skidInterval", "Car.skidMarkDelay", "SkidMarks.skidMarkDelay", "SkidMarks.skidInterval"})
        .help("The time between skid marks in a hard turn. A wheel lays at most one a step.");
    b.declare(look.skidSize, "car.skidSize", "Skid size").limits(0, 20).slider(0, 3)
        .unity({"Car.skidSize", "Car.skidMarkSize", "Car.skidScale", "SkidMarks.skidSize",
                "SkidMarks.skidMarkSize"})
        .help("Scales a skid mark, which is four times as long as it is wide.");
    b.declare(look.fullSkidSlip, "effects.fullSkidSlip", "Full skid at").unit("m/s").limits(0, 200).slider(0, 10)
        .help("The slip angle, in radians, times speed at which a mark is longest and darkest. Try 2. "
              "At 0 all marks are alike.");
    b.declare(look.grassRate, "effects.grassRate", "Grass spray").unit("/s").limits(0, 400).slider(0, 150)
        .help("Blades of grass thrown up by each rear wheel while grounded.");
    b.declare(look.shadowHeight, "world.shadowHeight", "Shadow height").unit("m")
        .limits(-1000, 1000).slider(-15, 5)
        .unity({"WorldGenerator.shadowHeight"})
        .help("An item casts a shadow only while it is below this height, measured from the axis.");
    b.declare(look.burstSpeed, "effects.burstSpeed", "Crash burst").unit("m/s").limits(0, 50).slider(0, 15)
        .help("How hard the car's pieces fly apart.");
    b.declare(look.reloadDelay, "game.reloadDelay", "Reload delay").unit("s").limits(0, 60).slider(0, 5)
        .unity({"GameManager.reloadDelay"})
        .help("The time from a crash to the next run.");
    b.declare(look.musicVolume, "sound.musicVolume", "Music volume").limits(0, 1)
        .help("The loudness of the background loop.");
    b.declare(look.effectsVolume, "sound.effectsVolume", "Effects volume").limits(0, 1)
        .help("The loudness of the chime and the crash.");
}

void declareColours(Binding<Look>& b) {
    const Look& look = b.fields();
    b.group("Colours and fog");
    b.declare(look.fogDistance, "view.fogDistance", "Fog distance").unit("m").limits(10, 400).slider(40, 250)
        .help("The ground has faded away at this distance. Items stay visible through it.");
    b.declare(look.fog, "view.fogColour", "Fog").help("The colour at the end of the tunnel.");
    b.declare(look.grass, "view.grassColour", "Grass").help("The colour of the ground.");
    b.declare(look.car, "view.carColour", "Car").help("The colour of the car's body.");
    b.declare(look.obstacle, "view.obstacleColour", "Obstacles").help("The colour of the spikes.");
    b.declare(look.gate, "view.gateColour", "Gates").help("The colour of the gates.");
}
// clang-format on

} // namespace

void declareLook(Binding<Look>& binding) {
    declareCamera(binding);
    declareMotion(binding);
    declareEffects(binding);
    declareColours(binding);
}

} // namespace feelbench::tunnel
