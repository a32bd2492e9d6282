#include "simcore/games/arena/present/Look.h"

namespace feelbench::arena {
namespace {

// clang-format off
void declareCamera(Binding<Look>& b) {
    const Look& look = b.fields();
    b.group("Camera");
    b.declare(look.camera.distance, "camera.distance", "Distance").unit("m").limits(2, 60).slider(5, 25)
        .help("How far behind the car the camera sits.");
    b.declare(look.camera.height, "camera.height", "Height").unit("m").limits(1, 60).slider(2, 20)
        .help("How far above the car the camera sits.");
    b.declare(look.camera.lookAhead, "camera.lookAhead", "Look ahead").unit("m").limits(0, 60).slider(0, 20)
        .help("How far in front of the car the camera aims.");
    b.declare(look.camera.damping, "camera.damping", "Damping").unit("/s").limits(0.1, 100).slider(1, 12)
        .help("How quickly the camera catches up with a turn or a hill.");
    b.declare(look.camera.fieldOfView, "camera.fieldOfView", "Field of view").unit("°")
        .limits(20, 120).slider(40, 90)
        .help("From the top of the picture to the bottom, at rest.");
    b.declare(look.camera.widening, "camera.widening", "Widening").unit("°·s/m").limits(0, 2).slider(0, 1)
        .help("How much wider the field of view is for each m/s.");
    b.declare(look.camera.hitShake, "camera.hitShake", "Hit shake").unit("s").limits(0, 0.2).slider(0, 0.06)
        .help("Metres of shake for each m/s of a hit.");
}

void declareEffects(Binding<Look>& b) {
    const Look& look = b.fields();
    b.group("Effects and sound");
    b.declare(look.skidAbove, "effects.skidAbove", "Skid above").unit("m/s").limits(0.1, 50).slider(0.5, 8)
        .help("The sideways speed at which tyres leave marks and raise dust.");
    b.declare(look.pointers, "effects.pointers", "Rival pointers")
        .help("Arrows round the car that point at each rival.");
    b.declare(look.resultTime, "effects.resultTime", "Result time").unit("s").limits(0, 60).slider(0, 8)
        .help("How long the standings stay before the start screen returns.");
    b.declare(look.engineVolume, "sound.engineVolume", "Engine volume").limits(0, 1)
        .help("The loudness of the player's engine.");
    b.declare(look.effectsVolume, "sound.effectsVolume", "Effects volume").limits(0, 1)
        .help("The loudness of hits, points and the countdown.");
}

void declareColours(Binding<Look>& b) {
    const Look& look = b.fields();
    b.group("Colours");
    b.declare(look.sky, "view.skyColour", "Sky")
        .help("The colour of the sky and the haze.");
    b.declare(look.ground, "view.groundColour", "Ground")
        .help("The colour of the ground inside the fence.");
    b.declare(look.grass, "view.grassColour", "Grass")
        .help("The colour of the land outside it.");
    b.declare(look.car, "view.carColour", "Car")
        .help("The colour of the player's car.");
}
// clang-format on

} // namespace

void declareLook(Binding<Look>& binding) {
    declareCamera(binding);
    declareEffects(binding);
    declareColours(binding);
}

} // namespace feelbench::arena
