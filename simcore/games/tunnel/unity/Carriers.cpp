#include "simcore/base/Localised.h"
#include "simcore/games/tunnel/Parameters.h"
#include "simcore/games/tunnel/unity/Scripts.h"

namespace feelbench::tunnel {
namespace {

/// The parameter whose field the Band Driver writes for one of the bands' own, if any.
std::string drivenBy(std::string_view key) {
    if (key.ends_with(".obstacles"))
        return "world.startObstacleChance";
    if (key.ends_with(".acceleration"))
        return "world.obstacleChanceAcceleration";
    if (key.ends_with(".gates"))
        return "world.gateChance";
    return key.ends_with(".speed") ? "movement.speed" : "";
}

} // namespace

std::vector<unity::ExportTraits::Carrier> unityCarriers() {
    unity::ExportTraits::Carrier bands{
        "BandDriver", translatable("add a Band Driver beside the Balance Applier"), {"bands.count"}, {}};
    unity::ExportTraits::Carrier rules{
        "SpawnRules",
        translatable("add Spawn Rules beside the Balance Applier, and call SpawnRules.Roll"),
        {"spawnRules.count", "path.guaranteed"},
        {}};
    for (const Param& param : parameters().schema) {
        if (param.key.starts_with("bands."))
            bands.keys[param.key] = drivenBy(param.key);
        else if (param.key.starts_with("spawnRules.") || param.key.starts_with("path."))
            rules.keys[param.key] = "";
    }
    return {bands, rules};
}

} // namespace feelbench::tunnel
