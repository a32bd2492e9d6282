#include "simcore/games/dice/present/Look.h"

namespace feelbench::dice {

// clang-format off
void declareLook(Binding<Look>& b) {
    const Look& look = b.fields();
    b.group("Camera");
    b.declare(look.pitch, "camera.pitch", "Pitch").unit("°").limits(5, 85)
        .help("How steeply the camera looks down.");
    b.declare(look.distance, "camera.distance", "Distance").unit("tables").limits(0.5, 5).slider(1, 3)
        .help("How far away the camera is, in lengths of the table's longer side.");
    b.declare(look.fieldOfView, "camera.fieldOfView", "Field of view").unit("°").limits(15, 110)
        .help("From the bottom of the view to its top.");
    b.declare(look.follow, "camera.follow", "Follow").limits(0, 1)
        .help("The share of the highest die's height that the camera looks up by.");
    b.declare(look.followRate, "camera.followRate", "Follow rate").unit("/s").limits(0.1, 50).slider(1, 12)
        .help("How fast it does so.");

    b.group("Look");
    b.declare(look.die, "look.die", "Die").help("The colour of the dice.");
    b.declare(look.pips, "look.pips", "Pips").help("The colour of their pips.");
    b.declare(look.felt, "look.felt", "Felt").help("The colour of the table's top.");
    b.declare(look.rail, "look.rail", "Rail").help("The colour of the solid part of the fence.");
    b.declare(look.background, "look.background", "Background").help("The colour of the room.");
    b.declare(look.railHeight, "look.railHeight", "Rail height").unit("m").limits(0, 3)
        .help("How much of the fence is drawn solid. The rest is glass.");
    b.declare(look.dust, "look.dust", "Dust").unit("specks").limits(0, 60)
        .help("How much dust the loudest impact raises.");
    b.declare(look.dustLife, "look.dustLife", "Dust life").unit("s").limits(0.1, 3)
        .help("How long dust takes to fade.");
    b.declare(look.historyLength, "look.historyLength", "History length").unit("throws").limits(0, 12)
        .help("How many results are listed.");
    b.declare(look.resultDelay, "look.resultDelay", "Result delay").unit("s").limits(0, 10).slider(0, 3)
        .help("How long a result is shown before the next throw can be made.");

    b.group("Sound");
    b.declare(look.volume, "sound.effects", "Effects volume").limits(0, 1)
        .help("Impacts, and the sound of settling.");
    b.declare(look.loudestImpact, "sound.loudestImpact", "Loudest impact").unit("m/s").limits(0.5, 50)
        .slider(1, 15)
        .help("Sound and dust grow with an impact's speed, up to this.");
    b.declare(look.soundInterval, "sound.interval", "Impact interval").unit("s").limits(0, 1).slider(0, 0.3)
        .help("The least time between two impact sounds.");
}
// clang-format on

} // namespace feelbench::dice
