#include "presets/unity/export/Shortfalls.h"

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
    const auto fixed = project.fixedByCode.find(param.key);
    const bool isFixed = fixed != project.fixedByCode.end();
    if (isFixed && fixed->second == values.text(index))
        return std::nullopt;
    if (auto obstacle = project.obstacleTo(param, values))
        return Finding{isFixed || project.fields.contains(param.key) ? Kind::Withheld : Kind::NoField,
                       std::move(*obstacle)};
    return roundingIn(project.fields.at(param.key), values[index]);
}

std::optional<Finding> findAnywhere(const Values& values, std::size_t index) {
    const Param& param = values.schema()[index];
    if (param.unityFields.empty())
        return Finding{Kind::NoField, localised("no field is known for it")};
    if (param.governedBy.empty())
        return std::nullopt;
    return Finding{Kind::Withheld, localised("it is applied only if the project's {} is {}", param.governedBy,
                                             values.text(values.schema().indexOf(param.governedBy)))};
}

/// What the user must do is said once, at the switch that makes it needed.
std::optional<Finding> findCarried(const ValueRoutes& routes, const Param& param, double value) {
    if (auto obstacle = routes.obstacleTo(param))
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
        auto found = routes.carrierOf(param) ? findCarried(routes, param, values[index])
                     : project               ? findIn(*project, values, index)
                                             : findAnywhere(values, index);
        if (found)
            shortfalls.push_back({found->kind, preset.name, &param, values[index], std::move(found->reason)});
    }
    return shortfalls;
}

} // namespace feelbench::unity
