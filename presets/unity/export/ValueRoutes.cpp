#include "presets/unity/export/ValueRoutes.h"

#include "presets/unity/export/BalanceClass.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"

#include <cmath>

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

std::optional<std::string> ValueRoutes::objectionTo(std::size_t index) const {
    const Param& param = values_.schema()[index];
    const double value = values_[index];
    if (project_ == nullptr || param.affects != Affects::Gameplay || value == project_->ownValue(param))
        return std::nullopt;
    if (project_->takesWholeNumbers(param) && value != std::round(value))
        return localised("its field in {} holds only whole numbers", project_->name);
    return obstacleTo(param);
}

bool isLocked(const Preset& preset) {
    return preset.project && !preset.project->unlocked;
}

bool takesWholeNumbers(const Preset& preset, const Param& param) {
    return isLocked(preset) && preset.project->takesWholeNumbers(param);
}

void checkLock(const Values& before, const Preset& after) {
    if (!isLocked(after))
        return;
    const ValueRoutes routes(after, &*after.project);
    for (const std::size_t index : before.differences(after.values))
        if (const auto objection = routes.objectionTo(index))
            throw InputError(localised("{} is locked: {}. Unlock the preset to try it anyway",
                                       before.schema()[index].label, *objection));
}

} // namespace feelbench::unity
