#include "presets/unity/export/Shortfalls.h"

#include "presets/games/AddedGame.h"
#include "presets/unity/export/ValueRoutes.h"
#include "presets/unity/export/WiringClass.h"
#include "simcore/base/Localised.h"

#include <cmath>

namespace feelbench::unity {
namespace {

using Kind = Shortfall::Kind;

struct Finding {
    Kind kind;
    std::string reason;
};

constexpr std::string_view kEditorOnlyRole = "InputManager";

Finding needsTheEditor() {
    return {Kind::NeedsScript,
            localised("press Apply to scene on the asset, as a running game cannot change input settings")};
}

std::optional<Finding> roundingIn(const std::vector<FieldLink>& links, double value) {
    for (const FieldLink& link : links) {
        const double wanted = value * link.factor;
        const double whole = std::round(wanted);
        if (std::abs(whole - wanted) <= 5e-7 * std::abs(wanted)) // As the applier judges it.
            continue;
        if (link.type == Field::Type::Int)
            return Finding{Kind::Inexact,
                           localised("{}.{} is an int, and gets {}", link.role, link.field, whole)};
        if (link.type == Field::Type::Unknown && !isBuiltInRole(link.role))
            return Finding{Kind::MaybeInexact,
                           localised("if {}.{} is an int, it gets {}", link.role, link.field, whole)};
    }
    return std::nullopt;
}

std::optional<Finding> findIn(const ProjectLink& project, const Values& values, std::size_t index) {
    const Param& param = values.schema()[index];
    const bool isChanged = values[index] != project.ownValue(param);
    if (auto obstacle = project.obstacleTo(param, values)) {
        const bool hasPlace = project.fixedByCode.contains(param.key) || project.fields.contains(param.key);
        return isChanged
                   ? std::optional(Finding{hasPlace ? Kind::Withheld : Kind::NoField, std::move(*obstacle)})
                   : std::nullopt;
    }
    if (isChanged && project.fields.at(param.key).front().role == kEditorOnlyRole)
        return needsTheEditor();
    return roundingIn(project.fields.at(param.key), values[index]);
}

std::optional<Finding> findAnywhere(const Values& values, std::size_t index) {
    const Param& param = values.schema()[index];
    const bool isChanged = values[index] != param.defaultValue;
    if (param.unityFields.empty())
        return isChanged ? std::optional(Finding{Kind::NoField, localised("no field is known for it")})
                         : std::nullopt;
    if (isChanged && param.unityFields.front().starts_with(kEditorOnlyRole))
        return needsTheEditor();
    if (param.governedBy.empty())
        return std::nullopt;
    return Finding{Kind::Withheld, localised("it is applied only if the project's {} is {}", param.governedBy,
                                             values.text(values.schema().indexOf(param.governedBy)))};
}

std::optional<Finding> findInProject(const ProjectParam& one, double value) {
    if (value == one.param.defaultValue || one.reachesProject())
        return std::nullopt;
    return Finding{Kind::NoField, one.obstacle()};
}

/// What the user must do is said once, at the switch that makes it needed.
std::optional<Finding> findCarried(const ValueRoutes& routes, const Param& param, double value) {
    if (auto obstacle = routes.obstacleTo(param); obstacle && value != param.defaultValue)
        return Finding{Kind::NoField, std::move(*obstacle)};
    const ExportTraits::Carrier& carrier = *routes.carrierOf(param);
    if (value != 0 && std::ranges::count(carrier.switches, param.key) > 0)
        return Finding{Kind::NeedsScript, localised(carrier.instruction)};
    return std::nullopt;
}

} // namespace

std::vector<Shortfall> shortfallsOf(const Preset& preset, const ProjectLink* project) {
    const Values& values = preset.values;
    std::vector<Shortfall> shortfalls;
    const ValueRoutes routes(preset, project);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Param& param = values.schema()[index];
        if (!values.inUse(index))
            continue;
        const AddedGame* added = asAdded(preset.game);
        auto found = added                     ? findInProject(added->file().parameters[index], values[index])
                     : routes.carrierOf(param) ? findCarried(routes, param, values[index])
                     : project                 ? findIn(*project, values, index)
                                               : findAnywhere(values, index);
        if (found)
            shortfalls.push_back({found->kind, preset.name, &param, values[index], std::move(found->reason)});
    }
    return shortfalls;
}

} // namespace feelbench::unity
