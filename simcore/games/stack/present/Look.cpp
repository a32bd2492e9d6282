#include "simcore/games/stack/present/Look.h"

namespace feelbench::stack {

// clang-format off
void declareLook(Binding<Look>& b) {
    const Look& look = b.fields();
    b.group("Camera");
    b.declare(look.camera.distance, "camera.distance", "Distance").unit("m").limits(1, 200).slider(6, 30)
        .help("How far the camera is from the tower, on the level.");
    b.declare(look.camera.height, "camera.height", "Height").unit("m").limits(0, 200).slider(2, 25)
        .help("How far above the top the camera comes to rest.");
    b.declare(look.camera.angle, "camera.angle", "Angle").unit("°").limits(-180, 180)
        .help("Where round the tower the camera starts. Dragging with the right button orbits from there.");
    b.declare(look.camera.fieldOfView, "camera.fieldOfView", "Field of view").unit("°").limits(10, 120).slider(25, 80)
        .help("The vertical angle of the view, before any zoom.");
    b.declare(look.camera.lookRate, "camera.lookRate", "Look blend").unit("/s").limits(0.1, 100).logSlider(1, 20)
        .help("How quickly the camera turns to the new top.");
    b.declare(look.camera.followRate, "camera.followSpeed", "Follow speed").unit("/s").limits(0.1, 100).logSlider(0.5, 20)
        .help("How quickly the camera rises with the tower.");
    b.declare(look.camera.zoomStep, "camera.zoomStep", "Zoom step").unit("°").limits(0, 30).slider(0, 10)
        .help("How much one notch of the wheel changes the field of view.");

    b.group("Colours");
    b.declare(look.colourStep, "colour.step", "Colour step").limits(0.01, 1).slider(0.02, 0.5)
        .help("How much each layer changes one of red, green and blue.");
    b.declare(look.background, "colour.background", "Background")
        .help("The colour of the sky, and of the haze that the tower rises from.");
    b.declare(look.motes, "particles.count", "Particles").limits(0, 2000).slider(0, 400)
        .help("How many specks drift in the background.");
    b.declare(look.moteSpeed, "particles.speed", "Particle speed").unit("m/s").limits(0, 20).slider(0, 3)
        .help("How fast they rise, on average.");

    b.group("Effects");
    b.declare(look.fadeRate, "offcut.fadeRate", "Offcut fade").unit("/s").limits(0.1, 20).slider(0.1, 3)
        .help("The opacity that a falling piece loses in a second.");
    b.declare(look.gravity, "offcut.gravity", "Offcut gravity").unit("m/s²").limits(0, 100).slider(0, 40)
        .help("How fast pieces fall.");
    b.declare(look.burstInterval, "burst.interval", "Burst interval").unit("s").limits(0.001, 1).slider(0.01, 0.2)
        .help("After a miss, the time from one layer bursting to the next one down.");
    b.declare(look.burstSpeed, "burst.speed", "Burst speed").unit("m/s").limits(0, 50).slider(0, 15)
        .help("How fast the pieces fly apart.");
    b.declare(look.cardBlend, "card.blend", "Card blend").unit("/frame").limits(0.01, 1).slider(0.02, 0.4)
        .help("The share of its way to the camera, or back, that the block flies in a sixtieth of a second.");
    b.declare(look.cardOnPause, "card.onPause", "Card on pause")
        .help("Whether the block flies to the camera on a pause, as it does after a miss.");
    b.declare(look.restartDelay, "game.restartDelay", "Restart delay").unit("s").limits(0, 30).slider(0, 6)
        .help("How long the end of a run is shown.");

    b.group("Sound");
    b.declare(look.effectsVolume, "audio.effectsVolume", "Effects volume").limits(0, 1)
        .help("The loudness of drops and of the burst.");
    b.declare(look.musicVolume, "audio.musicVolume", "Music volume").limits(0, 1)
        .help("The loudness of the music.");
}
// clang-format on

} // namespace feelbench::stack
