#include "simcore/games/tunnel/Tuning.h"

namespace feelbench::tunnel {

// clang-format off
void declareVariants(Binding<Tuning>& b) {
    const Tuning& tuning = b.fields();
    const auto variant = [&b](const auto& field, std::string_view key, std::string_view label) {
        return b.declare(field, key, label).unranked();
    };
    b.group("Rule variants");
    variant(tuning.rules.flipKills, "game.flipKills", translatable("Flipping kills"))
        .help("If off, a car that lands on its roof is put back on its wheels.");
    variant(tuning.rules.scoresOnTouch, "gate.scoresOnTouch", translatable("Score on touch"))
        .help("A gate scores as its trigger is touched. If off, it scores once it is passed with its frame untouched.");
    variant(tuning.movement.gateAddsSpeed, "gate.addsSpeed", translatable("Speed for a gate"))
        .unit("m/s").limits(0, 20).slider(0, 3)
        .help("Each gate that is scored adds this to the speed, up to 100 m/s.");
    variant(tuning.spawn.gateLowersChance, "gate.lowersChance", translatable("Denser for a gate"))
        .limits(0, 1000).slider(0, 5)
        .help("Each gate that is scored takes this from the obstacles' N, from the piece after next.");
    variant(tuning.spawn.gateRaisesGateChance, "gate.raisesGateChance", translatable("Rarer for a gate"))
        .limits(0, 1000).slider(0, 2)
        .help("Each gate that is scored adds this to the gates' N, from the piece after next.");
    variant(tuning.movement.rollByCarAngle, "movement.rollByCarAngle", translatable("Roll by the car's angle"))
        .help("The car's rotation angle is also the roll angle, so full input always rolls at the roll speed.");
    variant(tuning.spawn.overshoot, "world.overshoot", translatable("Fall past the densest"))
        .help("N falls by whole steps while it is over the densest chance, so 110 by tens ends at 0, not at 5.");
    variant(tuning.spawn.doubleSeams, "world.doubleSeams", translatable("Two places at seams"))
        .usedWhen("world.spawnRule", 1)
        .help("Where a piece closes on itself or meets the next, two vertices lie together, and each is a place.");
    variant(tuning.spawn.clearColumns, "world.clearColumns", translatable("Two clear columns"))
        .usedWhen("world.spawnRule", 1)
        .help("No item stands in the columns a quarter and three quarters of the way round.");
    variant(tuning.world.otherDiagonal, "world.otherDiagonal", translatable("Other diagonal"))
        .help("Split each cell of the ground into triangles along its other diagonal.");
    variant(tuning.world.ringScale, "world.ringScale", translatable("Ring scale"))
        .unit("m").limits(0, 20).slider(0, 3)
        .help("Rings are this × π apart. At 0, the scale of the grid is used.");
}
// clang-format on

} // namespace feelbench::tunnel
