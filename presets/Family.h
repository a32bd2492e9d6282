#pragma once

#include "presets/Preset.h"

/// Presets that inherit from a parent.
namespace feelbench {

inline constexpr std::size_t kMostAncestors = 32;

/// Null if there is none of that name.
using FindPreset = std::function<const Preset*(std::string_view name)>;

/// Brings what a preset inherits up to date. An ancestor whose own parent is missing will do if it knows what
/// it had inherited. Throws InputError, and then changes nothing, for a parent that is missing or of another
/// game, a circle, or values that do not go together.
void inherit(Preset& preset, const FindPreset& find);

/// Gives it another parent, or none, and keeps its values: those that differ from the parent's are overrides.
void setParent(Preset& preset, const Preset* parent);

/// For a parent that is about to go. The child takes over its overrides, and its parent.
void bypassParent(Preset& child, const Preset& parent);

/// Makes a value an override as it is, or gives it back to the parent.
void setOverridden(Preset& preset, std::size_t index, bool isOverridden);

/// Whether the two have the same parent and the same values of their own, whatever they inherit.
bool haveSameOverrides(const Preset& a, const Preset& b);

/// Whether `ancestor` is its parent, or its parent's, and so on.
bool descendsFrom(const Preset& preset, const Preset& ancestor, const FindPreset& find);

} // namespace feelbench
