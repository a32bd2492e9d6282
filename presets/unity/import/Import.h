#pragma once

#include "presets/unity/import/Review.h"

#include <stop_token>

namespace feelbench::unity {

/// Reads a project's folder, a scene, a prefab or a GameBalance asset, and writes nothing.
/// `scene` is a scene's name or its path in the project; without one, the fullest is taken.
/// Throws InputError.
Review importFrom(const std::filesystem::path& path, GameList games, const std::string& scene = {},
                  const std::stop_token& stop = {});

} // namespace feelbench::unity
