#include "presets/unity/export/WiringClass.h"

#include "presets/games/AddedGame.h"
#include "presets/unity/export/BalanceClass.h"
#include "presets/unity/read/Folder.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "simcore/files/Unicode.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace feelbench::unity {
namespace {

using Texts = std::vector<std::string>;

constexpr std::array<std::string_view, 6> kBuiltInRoles{"Rigidbody",      "WheelCollider", "Camera",
                                                        "PhysicsManager", "TimeManager",   "InputManager"};

Texts literalsOf(Texts texts) {
    for (std::string& text : texts)
        text = asciiLiteral(text);
    return texts;
}

std::string literalOfNumber(double number) {
    return std::isnan(number) ? "double.NaN" : fmt::to_string(number);
}

std::string construction(std::string_view type, Texts arguments, const Texts& more) {
    arguments.insert(arguments.end(), more.begin(), more.end());
    return fmt::format("new {}({})", type, joined(arguments));
}

std::string linesOf(const Texts& items) {
    std::string lines;
    for (const std::string& item : items)
        lines += fmt::format("                {},\n", item);
    return lines;
}

class WiringWriter {
public:
    WiringWriter(const GameDescription& game, const ProjectLink* project)
        : schema_(game.schema()), traits_(exportTraitsOf(game)), project_(project), added_(asAdded(&game)) {}

    std::string text() const {
        return fmt::format(
            R"(namespace Feelbench
{{
    public static class {}Wiring
    {{
        public static readonly Wiring Project = new Wiring
        {{
            Imported = {},{}
            BodyRole = {},
            InputAxis = {},
            DeathFields = new string[] {{ {} }},
            ScoreFields = new string[] {{ {} }},
            Roles = new Role[]
            {{
{}            }},
            Rules = new Rule[]
            {{
{}            }},
            Carriers = new Carrier[]
            {{
{}            }},
            Hooks = new Hook[]
            {{
{}            }},
            Routes = new Route[]
            {{
{}            }},
        }};
    }}
}}
)",
            traits_.className, project_ != nullptr || added_ != nullptr,
            added_ != nullptr ? "\n            Find = ProjectSlots.Of," : "", asciiLiteral(traits_.bodyRole),
            asciiLiteral(traits_.inputAxis), joined(literalsOf(traits_.deathFields)),
            joined(literalsOf(traits_.scoreFields)), linesOf(project_ ? importedRoles() : declaredRoles()),
            linesOf(project_ ? importedRules() : declaredRules()), linesOf(carriers()), linesOf(hooks()),
            linesOf(added_ != nullptr ? projectRoutes() : routes()));
    }

private:
    static std::string role(const std::string& name, const ScriptLink& script, std::size_t fieldsNeeded) {
        return construction(
            "Role", {asciiLiteral(name), asciiLiteral(script.className), std::to_string(fieldsNeeded)},
            literalsOf(script.fields));
    }

    /// Three quarters of the fields are enough, as a scene keeps those that its scripts have since dropped.
    Texts importedRoles() const {
        Texts roles;
        for (const auto& [name, script] : project_->scripts)
            roles.push_back(role(name, script, script.fields.size() - script.fields.size() / 4));
        return roles;
    }

    /// A script of another name must have more than half of the role's parameters, and at least two.
    Texts declaredRoles() const {
        std::map<std::string, Texts> fields;
        std::map<std::string, std::size_t> params;
        for (const Param& param : schema_) {
            std::string previous;
            for (const FieldLink& link : linksOf(param)) {
                fields[link.role].push_back(link.field);
                params[link.role] += std::exchange(previous, link.role) != link.role ? 1 : 0;
            }
        }
        Texts roles;
        for (const auto& [name, spellings] : fields)
            if (!isBuiltInRole(name))
                roles.push_back(
                    role(name, {name, spellings}, std::max<std::size_t>(2, params[name] / 2 + 1)));
        return roles;
    }

    Texts importedRules() const {
        Texts rules;
        for (const auto& [key, value] : project_->fixedByCode)
            if (schema_.find(key))
                rules.push_back(fmt::format("new Rule {{ Field = {}, Plain = {} }}", fieldLiteral(key),
                                            asciiLiteral(capitalised(value))));
        return rules;
    }

    Texts declaredRules() const {
        Texts rules;
        for (const ExportTraits::Tell& tell : traits_.tells)
            rules.push_back(
                fmt::format("new Rule {{ Field = {}, Plain = {}, Marked = {}, Markers = new[] {{ {} }} }}",
                            fieldLiteral(tell.key), asciiLiteral(capitalised(tell.plain)),
                            asciiLiteral(capitalised(tell.marked)), joined(targets(declared(tell.markers)))));
        return rules;
    }

    Texts carriers() const {
        Texts carriers;
        for (const ExportTraits::Carrier& carrier : traits_.carriers) {
            Texts switches;
            for (const std::string& key : carrier.switches)
                switches.push_back(fieldLiteral(key));
            carriers.push_back(construction(
                "Carrier", {fmt::format("typeof({})", carrier.className), asciiLiteral(carrier.instruction)},
                switches));
        }
        return carriers;
    }

    Texts hooks() const {
        Texts hooks;
        if (project_ != nullptr)
            for (const auto& [purpose, hook] : project_->hooks)
                hooks.push_back(construction("Hook", literalsOf({purpose, hook.className, hook.field}),
                                             {fmt::to_string(hook.factor)}));
        return hooks;
    }

    Texts routes() const {
        Texts routes;
        for (const Param& param : schema_) {
            const std::vector<FieldLink> links = linksOf(param);
            if (isRule(param.key) || traits_.carrierOf(param.key) != nullptr ||
                (links.empty() && param.type == ParamType::Colour))
                continue;
            Texts settings;
            if (!param.governedBy.empty())
                settings.push_back("GovernedBy = " + fieldLiteral(param.governedBy));
            const double own = project_        ? project_->ownValue(param)
                               : links.empty() ? param.defaultValue
                                               : NAN;
            if (std::isfinite(own) && param.type != ParamType::Colour)
                settings.push_back(fmt::format("Own = {}", own));
            routes.push_back(construction("Route", {fieldLiteral(param.key)}, targets(links)));
            if (!settings.empty())
                routes.back() += fmt::format(" {{ {} }}", joined(settings));
        }
        return routes;
    }

    Texts projectRoutes() const {
        Texts lines;
        for (const std::size_t index : orderOfSetting(added_->file())) {
            const ProjectParam& one = added_->file().parameters[index];
            lines.push_back(fmt::format("new Route({}, {}) {{ Own = {}{} }}",
                                        asciiLiteral(fieldNameOf(schema_[index])), targetOf(one),
                                        one.param.defaultValue, one.isInherited ? ", Inherited = true" : ""));
        }
        return lines;
    }

    Texts targets(const std::vector<FieldLink>& links) const {
        Texts targets;
        for (const FieldLink& link : links) {
            targets.push_back(construction("Target", literalsOf({link.role, link.field}), {}));
            if (const auto bits = traits_.bits.find(link.role + '.' + link.field); bits != traits_.bits.end())
                targets.back() += fmt::format(" {{ Bits = {} }}", bits->second);
            else if (link.factor != 1)
                targets.back() += fmt::format(" {{ Factor = {} }}", link.factor);
        }
        return targets;
    }

    bool isRule(const std::string& key) const {
        return project_ ? project_->fixedByCode.contains(key)
                        : std::ranges::count(traits_.tells, key, &ExportTraits::Tell::key) > 0;
    }

    std::vector<FieldLink> linksOf(const Param& param) const {
        if (!project_)
            return declared(param.unityFields);
        const auto links = project_->fields.find(param.key);
        return links == project_->fields.end() ? std::vector<FieldLink>() : links->second;
    }

    std::vector<FieldLink> declared(const Texts& spellings) const {
        std::vector<FieldLink> links;
        for (const std::string& spelling : spellings) {
            const std::size_t dot = spelling.find('.');
            links.push_back({spelling.substr(0, dot), spelling.substr(dot + 1)});
            if (const auto factor = traits_.factors.find(spelling); factor != traits_.factors.end())
                links.back().factor = factor->second;
        }
        return links;
    }

    std::string fieldLiteral(std::string_view key) const {
        return asciiLiteral(fieldNameOf(schema_[schema_.indexOf(key)]));
    }

    const Schema& schema_;
    ExportTraits traits_;
    const ProjectLink* project_;
    const AddedGame* added_;
};

} // namespace

std::vector<std::size_t> orderOfSetting(const GameFile& game) {
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < game.parameters.size(); ++index)
        if (game.parameters[index].reachesProject())
            order.push_back(index);
    std::ranges::stable_partition(order, [&game](std::size_t index) {
        return extensionOf(pathFromText(game.parameters[index].place.file)) == ".prefab";
    });
    return order;
}

std::string targetOf(const ProjectParam& one) {
    const std::filesystem::path file = pathFromText(one.place.file);
    Texts settings{"Object = " + asciiLiteral(one.object)};
    if (extensionOf(file) == ".unity")
        settings.push_back("Scene = " + asciiLiteral(textOf(file.stem())));
    if (!one.numbers.empty())
        settings.push_back(
            fmt::format("Numbers = new double[] {{ {} }}", joined(one.numbers, ", ", literalOfNumber)));
    return fmt::format("{} {{ {} }}",
                       construction("Target", literalsOf({one.component, one.place.field}), {}),
                       joined(settings));
}

bool isBuiltInRole(std::string_view role) {
    return std::ranges::find(kBuiltInRoles, role) != kBuiltInRoles.end();
}

std::string wiringClass(const GameDescription& game, const ProjectLink* project) {
    return WiringWriter(game, project).text();
}

} // namespace feelbench::unity
