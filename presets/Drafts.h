#pragma once

#include "presets/Preset.h"

namespace feelbench {

/// Unsaved edits, kept as preset files in a folder of their own, so that they outlive a crash or a quit.
class Drafts {
public:
    explicit Drafts(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// A draft that cannot be read is left where it is, and reported in `problems`.
    std::vector<Preset> load(const PresetKind& kind, std::vector<std::string>& problems) const;

    void keep(const Preset& preset) const;
    void discard(std::string_view name) const;

private:
    std::filesystem::path fileFor(std::string_view name) const;

    std::filesystem::path folder_;
};

} // namespace feelbench
