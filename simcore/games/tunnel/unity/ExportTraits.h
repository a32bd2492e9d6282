#pragma once

#include "simcore/games/tunnel/unity/Scripts.h"

namespace feelbench::tunnel {

/// The purpose of the hook on the script that moves each piece.
inline constexpr std::string_view kPieceSpeed = "pieceSpeed";

inline unity::ExportTraits tunnelExportTraits() {
    constexpr int kFreezeRotationZ = 64;
    return {.className = "GameBalance",
            .readOuts =
                {{"Radius (m)", "worldDimensionsX * worldScale / 2"},
                 {"Piece length (m)", "worldDimensionsY * Measures.RingSpacing(this)"},
                 {"Items per piece, at first",
                  "worldSpawnRule == WorldSpawnRule.Slots\n"
                  "    ? worldSlots * worldLanes * (1 - (1 - 1 / Math.Max(1.0, worldStartObstacleChance))\n"
                  "        * (1 - 1 / Math.Max(1.0, worldGateChance)))\n"
                  "    : (worldDimensionsX - (worldClearColumns ? 2 : 0)) * worldDimensionsY / Math.Max(1.0, "
                  "worldStartObstacleChance)"}},
            .tells = {{"world.spawnRule",
                       {"WorldGenerator.globalSpeed", "WorldGenerator.startTransitionLength"},
                       "perVertex",
                       "slots"}},
            .factors = {{"BasicMovement.movespeed", -1}, {"PhysicsManager.m_Gravity.y", -1}},
            .bits = {{"Rigidbody.m_Constraints", kFreezeRotationZ}},
            .bodyRole = "Car",
            .scripts = unityScripts(),
            .carriers = unityCarriers()};
}

} // namespace feelbench::tunnel
