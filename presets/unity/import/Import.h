#pragma once

#include "presets/unity/import/Review.h"
#include "simcore/base/InputError.h"

#include <stop_token>

namespace feelbench::unity {

/// The project could be read, and is no copy of a known game. It can still be added as a game of its own.
class AnotherGame : public InputError {
public:
    using InputError::InputError;
};

/// Reads a project's folder, a scene, a prefab or a GameBalance asset, and writes nothing.
/// `scene` is a scene's name or its path in the project; without one, the fullest is taken.
/// Throws InputError.
Review importFrom(const std::filesystem::path& path, GameList games, const std::string& scene = {},
                  const std::stop_token& stop = {});

} // namespace feelbench::unity
