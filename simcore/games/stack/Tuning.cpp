#include "simcore/games/stack/Tuning.h"

namespace feelbench::stack {

// clang-format off
void declareTuning(Binding<Tuning>& b) {
    const Tuning& tuning = b.fields();
    b.group("Block");
    b.declare(tuning.speed, "block.speed", "Speed").unit("m/s").limits(0.1, 200).slider(2, 25)
        .help("How fast the first block slides.");
    b.declare(tuning.speedGain, "block.speedGain", "Speed gain").unit("m/s").limits(0, 10).slider(0, 1)
        .help("How much faster each block is than the one before.");
    b.declare(tuning.startDistance, "block.startDistance", "Start distance").unit("m").limits(0, 100).slider(4, 15)
        .help("How far back from the centre of the top a block appears.");
    b.declare(tuning.travel, "block.travel", "Travel").unit("m").limits(0.1, 200).slider(8, 30)
        .help("How far a block slides before it turns back. Twice the start distance is symmetrical.");
    b.declare(tuning.tolerance, "drop.tolerance", "Perfect tolerance").unit("m").limits(0, 10).slider(0, 0.6)
        .help("A drop this near the centre is perfect: it snaps into place, and nothing is cut.");

    b.group("Tower");
    b.declare(tuning.baseWidth, "base.width", "Base width").unit("m").limits(0.1, 50).slider(1, 8)
        .help("The size of the base along x. An edit in mid-run scales the whole tower.");
    b.declare(tuning.baseDepth, "base.depth", "Base depth").unit("m").limits(0.1, 50).slider(1, 8)
        .help("The size of the base along z. An edit in mid-run scales the whole tower.");
    b.declare(tuning.layerHeight, "base.height", "Layer height").unit("m").limits(0.05, 5).slider(0.2, 1.5)
        .help("The thickness of the base and of every block. It changes the height reached, and not the score.");

    b.group("Time");
    b.declare(tuning.fixedStep, "physics.fixedStep", "Fixed step").unit("s").limits(0.001, 0.1).slider(0.001, 0.02)
        .help("The time between two steps of the simulation. A drop is rounded to the nearest.");
}
// clang-format on

} // namespace feelbench::stack
