#include "presets/unity/import/Review.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace feelbench::unity {
namespace {

double nearestAllowed(const Param& param, double value) {
    if (std::isnan(value))
        return param.defaultValue;
    // Unity's scripts cast to int, which cuts the fraction off.
    return param.checked(std::clamp(param.type == ParamType::Float ? value : std::trunc(value),
                                    param.limits.min, param.limits.max));
}

void bringWithinLimits(const Param& param, Finding& finding) {
    const double written = std::exchange(finding.value, nearestAllowed(param, finding.value));
    if (!param.limits.contains(written) || (param.type != ParamType::Float && written != finding.value))
        finding.flag(
            localised("The project has {:.6g}, but it must be {}.", written, param.describeAllowed()));
}

/// Only a measure has a usual size: an offset into noise or a chance can be anything.
void flagIfImplausible(const Param& param, Finding& finding) {
    constexpr double kMargin = 3;
    const bool isMeasure = param.isNumber() && !param.unit.empty() && param.unit != kChanceUnit;
    if (isMeasure && !finding.flagged && !finding.sources.empty() &&
        (finding.value > param.slider.max * kMargin ||
         (param.slider.min > 0 && finding.value < param.slider.min / kMargin)))
        finding.flag(localised("Far from the usual {} to {}.", param.format(param.slider.min),
                               param.formatWithUnit(param.slider.max)));
}

std::optional<std::string> objectionTo(const Values& values) {
    try {
        values.checkRules();
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

/// Sets the value, unless the rules object.
std::optional<std::string> trySet(Values& values, const Param& param, double value) {
    Values changed = values;
    changed.set(param.key, value);
    auto objection = objectionTo(changed);
    if (!objection)
        values = std::move(changed);
    return objection;
}

/// Takes as many of the values as go together, and moves each of the others toward its default until it fits.
Values playableValues(const Schema& schema, std::vector<ImportedValue>& imported) {
    Values values(schema);
    std::vector<ImportedValue*> waiting;
    for (ImportedValue& one : imported) {
        values.set(one.param->key, one.finding.value);
        waiting.push_back(&one);
    }
    if (!objectionTo(values))
        return values;

    values = Values(schema);
    const auto fits = [&values](const ImportedValue* one) {
        return !trySet(values, *one->param, one->finding.value);
    };
    while (std::erase_if(waiting, fits) > 0) {
    }
    for (ImportedValue* one : waiting) {
        const Param& param = *one->param;
        const double wanted = one->finding.value;
        const auto objection = trySet(values, param, wanted);
        if (!objection)
            continue;
        constexpr int kSteps = 64; // each a tenth of the way that is left
        for (int step = 1; step <= kSteps; ++step)
            if (!trySet(values, param,
                        nearestAllowed(param, std::lerp(param.defaultValue, wanted, std::pow(0.9, step)))))
                break;
        one->finding.value = values.get(param.key);
        one->finding.flag(localised("The project has {}, but {}.", param.format(wanted), *objection));
    }
    return values;
}

/// The fields of Unity's own types are linked by their first name, whatever this version calls them.
std::string linkedName(const Param& param, const Source& source) {
    if (source.part.component->type != "MonoBehaviour")
        for (const std::string& alias : param.unityFields)
            if (alias.starts_with(source.role + '.'))
                return alias.substr(source.role.size() + 1);
    return source.path;
}

/// Even where nothing declares a field's type, a fraction in it does.
Field::Type typeOf(const Field& field, const Finding& finding) {
    const bool holdsAFraction = field.number && *field.number != std::trunc(*field.number);
    return holdsAFraction                                        ? Field::Type::Float
           : field.type == Field::Type::Unknown && finding.whole ? Field::Type::Int
                                                                 : field.type;
}

/// The component that has the field: the source's own, or a settings asset that it refers to.
Part holderOf(const Source& source, const Snapshot& scene) {
    for (const Object& object : scene.objects)
        for (const Component& component : object.components)
            if (object.kind == Object::Kind::Asset &&
                std::ranges::any_of(component.fields,
                                    [&](const Field& field) { return &field == source.field; }))
                return {&object, &component};
    return source.part;
}

std::vector<Destination> destinationsOf(const Param& param, const Finding& finding, const Reading& reading) {
    std::vector<Destination> destinations;
    for (const Source& source : finding.sources) {
        const bool isScript = source.part.component->type == "MonoBehaviour";
        const auto twins = reading.parts.find(source.role);
        for (const Part& part : isScript || twins == reading.parts.end()
                                    ? std::vector{holderOf(source, reading.scene)}
                                    : twins->second)
            destinations.push_back(
                {{part.object->file, part.component->home.id, source.field->path},
                 part.object->path,
                 {source.role, linkedName(param, source), typeOf(*source.field, finding), source.factor}});
    }
    return destinations;
}

} // namespace

ProjectLink linkOf(const Reading& reading, const GameDescription& game, const std::string& name) {
    ProjectLink link{.name = name, .hooks = reading.hooks, .scene = reading.scene.file};
    for (const Param& param : game.schema()) {
        const auto found = reading.findings.find(param.key);
        if (found == reading.findings.end())
            continue;
        if (found->second.fixedByCode) {
            link.fixedByCode[param.key] = {}; // until the value has been checked
            continue;
        }
        for (const Source& source : found->second.sources) {
            link.fields[param.key].push_back({source.role, linkedName(param, source),
                                              typeOf(*source.field, found->second), source.factor});
            if (source.part.component->type == "MonoBehaviour")
                link.scripts[source.role].className = source.part.component->className;
        }
    }
    for (auto& [role, script] : link.scripts)
        for (const Field& field : reading.part(role)->component->fields) {
            std::string top = field.path.substr(0, field.path.find_first_of(".["));
            const bool isUnitys = top.starts_with("m_") || top == "serializedVersion";
            if (field.number && !isUnitys && field.origin != Field::Origin::Stale &&
                field.origin != Field::Origin::Code && std::ranges::count(script.fields, top) == 0)
                script.fields.push_back(std::move(top));
        }
    return link;
}

void Review::linkTo(ProjectLink link) {
    for (const auto& [param, finding] : imported) {
        link.values[param->key] = param->format(preset.values.get(param->key));
        if (link.fixedByCode.contains(param->key))
            link.fixedByCode[param->key] = link.values[param->key];
    }
    preset.project = std::move(link);
}

bool Review::isOpenToChoice(const Param& param) const {
    return preset.project && param.affects == Affects::Gameplay &&
           !preset.project->fields.contains(param.key);
}

void Review::choose(const Param& param, double value) {
    if (!isOpenToChoice(param))
        throw InputError(
            localised("{} is read from the project, so change it there or in the preset", param.key));
    if (const auto objection = trySet(preset.values, param, value))
        throw InputError(*objection);
    if (std::erase(defaulted, &param) > 0)
        imported.push_back({&param, {}});
    std::ranges::find(imported, &param, &ImportedValue::param)->finding = {
        .value = preset.values.get(param.key), .note = localised("Chosen by you."), .fixedByCode = true};
    preset.project->fixedByCode.try_emplace(param.key);
    linkTo(*preset.project);
}

Review reviewOf(Reading reading, const GameDescription& game, const std::string& name) {
    Review review{.preset = {&game, name, Values(game.schema())},
                  .scene = reading.scene.file,
                  .rules = reading.rules,
                  .evidence = reading.evidence,
                  .ignored = std::move(reading.ignored),
                  .warnings = reading.scene.warnings,
                  .differences = std::move(reading.differences)};
    review.warnings.insert(review.warnings.end(), reading.warnings.begin(), reading.warnings.end());
    for (const Param& param : game.schema()) {
        Finding* finding = reading.find(param.key);
        if (finding == nullptr) {
            review.defaulted.push_back(&param);
            continue;
        }
        bringWithinLimits(param, *finding);
        flagIfImplausible(param, *finding);
        review.destinations[param.key] = destinationsOf(param, *finding, reading);
        finding->sources.clear();
        review.imported.push_back({&param, std::move(*finding)});
    }
    review.preset.values = playableValues(game.schema(), review.imported);
    return review;
}

} // namespace feelbench::unity
