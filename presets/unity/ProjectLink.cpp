#include "presets/unity/ProjectLink.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace feelbench::unity {
namespace {

using Json = nlohmann::json;

constexpr std::array<std::string_view, 4> kTypeNames{"unknown", "float", "int", "bool"};

/// One entry a line, like the values above them, so that a change reads well in a diff.
template <class Entry, class Describe>
std::string sectionOf(std::string_view name, const std::map<std::string, Entry>& entries, Describe describe) {
    const auto dump = [](const Json& json) {
        return json.dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    std::vector<std::string> lines;
    for (const auto& [key, entry] : entries)
        lines.push_back(fmt::format("\n      {}: {}", dump(key), dump(describe(entry))));
    return fmt::format("    \"{}\": {{{}\n    }}", name, fmt::join(lines, ","));
}

Json jsonOf(const std::vector<FieldLink>& links) {
    Json list = Json::array();
    for (const FieldLink& link : links)
        list.push_back({{"role", link.role},
                        {"field", link.field},
                        {"type", kTypeNames.at(static_cast<std::size_t>(link.type))},
                        {"factor", link.factor}});
    return list;
}

FieldLink fieldLinkFrom(const Json& json) {
    const auto* const type = std::ranges::find(kTypeNames, json.value("type", "unknown"));
    const double factor = json.value("factor", 1.0);
    if (type == kTypeNames.end() || factor == 0)
        throw InputError(
            localised("in \"unity\", a type must be float, int, bool or unknown, and a factor cannot be 0"));
    return {json.at("role"), json.at("field"), static_cast<Field::Type>(type - kTypeNames.begin()), factor};
}

} // namespace

double ProjectLink::ownValue(const Param& param) const {
    for (const auto* texts : {&fixedByCode, &values})
        if (const auto found = texts->find(param.key); found != texts->end())
            try {
                return param.parse(found->second);
            } catch (const InputError&) {
                return NAN; // the file was edited, and no value is the project's
            }
    return param.defaultValue;
}

bool ProjectLink::takesWholeNumbers(const Param& param) const {
    const auto linked = fields.find(param.key);
    return param.type == ParamType::Float && linked != fields.end() &&
           std::ranges::any_of(linked->second, [](const FieldLink& link) {
               return link.type == Field::Type::Int && std::abs(link.factor) == 1;
           });
}

std::optional<std::string> ProjectLink::obstacleTo(const Param& param, const Values& tuned) const {
    if (const auto fixed = fixedByCode.find(param.key); fixed != fixedByCode.end())
        return localised("the code of {} fixes it at {}", name, fixed->second);
    if (const auto linked = fields.find(param.key); linked == fields.end() || linked->second.empty())
        return localised("{} has no field for it", name);
    if (const auto rule = fixedByCode.find(param.governedBy); rule != fixedByCode.end()) {
        const std::size_t index = tuned.schema().indexOf(rule->first);
        if (tuned.text(index) != rule->second)
            return localised("it means something else in {}, where {} is {} and not {}", name, rule->first,
                             rule->second, tuned.text(index));
    }
    return std::nullopt;
}

std::string toJson(const ProjectLink& link) {
    const auto script = [](const ScriptLink& one) {
        return Json{{"class", one.className}, {"fields", one.fields}};
    };
    const auto hook = [](const Hook& one) {
        return Json{{"class", one.className}, {"field", one.field}, {"factor", one.factor}};
    };
    std::vector<std::string> members{
        R"(    "project": )" + Json(link.name).dump(-1, ' ', false, Json::error_handler_t::replace),
        sectionOf("scripts", link.scripts, script), sectionOf("fields", link.fields, jsonOf),
        sectionOf("fixedByCode", link.fixedByCode, std::identity())};
    if (!link.scene.empty())
        members.insert(members.begin() + 1,
                       R"(    "scene": )" +
                           Json(link.scene).dump(-1, ' ', false, Json::error_handler_t::replace));
    if (!link.values.empty())
        members.push_back(sectionOf("values", link.values, std::identity()));
    if (!link.hooks.empty())
        members.push_back(sectionOf("hooks", link.hooks, hook));
    if (link.unlocked)
        members.emplace_back(R"(    "unlocked": true)");
    return fmt::format("{{\n{}\n  }}", fmt::join(members, ",\n"));
}

ProjectLink projectLinkFrom(std::string_view json) {
    using Section = std::map<std::string, Json>;
    try {
        const Json root = Json::parse(json);
        ProjectLink link{root.at("project")};
        for (const auto& [role, script] : root.value("scripts", Section()))
            link.scripts[role] = {script.value("class", ""), script.at("fields")};
        for (const auto& [key, fields] : root.value("fields", Section()))
            for (const Json& field : fields)
                link.fields[key].push_back(fieldLinkFrom(field));
        link.fixedByCode = root.value("fixedByCode", link.fixedByCode);
        link.values = root.value("values", link.values);
        for (const auto& [purpose, hook] : root.value("hooks", Section()))
            link.hooks[purpose] = {hook.at("class"), hook.at("field"), hook.value("factor", 1.0)};
        link.unlocked = root.value("unlocked", false);
        link.scene = root.value("scene", "");
        return link;
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        throw InputError(localised("\"unity\" is damaged ({}); import the project again, or remove it",
                                   cause.substr(cause.find(' ') + 1)));
    }
}

} // namespace feelbench::unity
