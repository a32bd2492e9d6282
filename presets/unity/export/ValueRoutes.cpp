#include "presets/unity/export/ValueRoutes.h"

#include "presets/unity/export/BalanceClass.h"
#include "simcore/base/Localised.h"

namespace feelbench::unity {

ValueRoutes::ValueRoutes(const Preset& preset, const ProjectLink* project)
    : values_(preset.values), project_(project), traits_(exportTraitsOf(*preset.game)) {}

const ExportTraits::Carrier* ValueRoutes::carrierOf(const Param& param) const {
    return traits_.carrierOf(param.key);
}

std::optional<std::string> ValueRoutes::obstacleTo(const Param& param) const {
    if (project_ == nullptr)
        return std::nullopt;
    const ExportTraits::Carrier* carrier = carrierOf(param);
    if (carrier == nullptr)
        return project_->obstacleTo(param, values_);

    // A multiplier means the same under any rule of the project's code, so a field is all that it needs.
    const std::string& driven = carrier->keys.at(param.key);
    const auto links = project_->fields.find(driven);
    if (driven.empty() || (links != project_->fields.end() && !links->second.empty()))
        return std::nullopt;
    return localised("it acts on {}, and {} has no field for that", driven, project_->name);
}

} // namespace feelbench::unity
