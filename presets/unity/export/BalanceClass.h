#pragma once

#include "presets/unity/export/Names.h"
#include "simcore/run/GameDescription.h"
#include "simcore/unity/ExportTraits.h"

namespace feelbench::unity {

/// The C# field for a key: "world.perlinScale" is "worldPerlinScale".
std::string fieldNameOf(const Param& param);

/// The game's own, or else the usual ones. `className` is never empty.
ExportTraits exportTraitsOf(const GameDescription& game);

/// A ScriptableObject with a field for each of the game's parameters. Only its headers and tooltips are in
/// the person's language.
std::string balanceClass(const GameDescription& game);

} // namespace feelbench::unity
