#pragma once

#include "presets/Preset.h"
#include "simcore/unity/ExportTraits.h"

namespace feelbench::unity {

/// How a preset's values get into a Unity project: through a field, or through a script of the export.
class ValueRoutes {
public:
    /// Both must outlive it. Without a project, only what is known of every project.
    ValueRoutes(const Preset& preset, const ProjectLink* project);

    /// The script that carries a value, if one does.
    const ExportTraits::Carrier* carrierOf(const Param& param) const;

    /// Why the value cannot change the project, or nothing if it can. Without a project, it needs a carrier.
    std::optional<std::string> obstacleTo(const Param& param) const;

    /// Why the project cannot play the game that the preset's value makes, or nothing if it can.
    std::optional<std::string> objectionTo(std::size_t index) const;

private:
    const Values& values_;
    const ProjectLink* project_;
    ExportTraits traits_;
};

/// Whether the preset may only be edited into games that its project can play.
bool isLocked(const Preset& preset);

/// Whether its lock keeps that parameter to whole numbers.
bool takesWholeNumbers(const Preset& preset, const Param& param);

/// Throws InputError if the lock is against any of the changes from `before` to `after`.
void checkLock(const Values& before, const Preset& after);

} // namespace feelbench::unity
