#pragma once

#include "presets/Preset.h"

namespace feelbench::unity {

/// The preset as a ScriptableObject. `name` is that of its file, without the extension.
std::string assetText(const Preset& preset, std::string_view name, std::string_view scriptGuid);

/// An asset's own fields, in a form that stays the same when Unity saves it again in its own style.
std::map<std::string, std::string> assetContent(const std::string& asset);

} // namespace feelbench::unity
