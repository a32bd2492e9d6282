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

private:
    const Values& values_;
    const ProjectLink* project_;
    ExportTraits traits_;
};

} // namespace feelbench::unity
