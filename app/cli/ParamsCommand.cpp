#include "app/cli/Commands.h"
#include "app/cli/Output.h"

#include <fmt/format.h>

#include <utility>

namespace feelbench::cli {
namespace {

Json jsonOf(const Param& param, double value) {
    switch (param.type) {
    case ParamType::Float: return value;
    case ParamType::Int: return static_cast<int>(value);
    case ParamType::Bool: return value != 0;
    default: return param.format(value);
    }
}

Json describe(const Param& param) {
    Json entry{
        {"key", param.key}, {"type", nameOf(param.type)}, {"default", jsonOf(param, param.defaultValue)}};
    if (param.type == ParamType::Choice) {
        entry["choices"] = param.choices;
    } else {
        entry["min"] = jsonOf(param, param.limits.min);
        entry["max"] = jsonOf(param, param.limits.max);
    }
    entry.update({{"unit", param.unit},
                  {"help", param.help},
                  {"affects", nameOf(param.affects)},
                  {"label", param.label},
                  {"group", param.group},
                  {"unityFields", param.unityFields}});
    return entry;
}

std::string allowedIn(const Param& param) {
    switch (param.type) {
    case ParamType::Bool: return "true, false";
    case ParamType::Choice: return fmt::format("{}", fmt::join(param.choices, ", "));
    case ParamType::Colour: return "#rrggbb";
    default: return fmt::format("{} to {}", param.limits.min, param.limits.max);
    }
}

} // namespace

int run(const ParamsArguments& arguments) {
    const Game& game = findGame(builtInGames(), arguments.game);
    const Schema& schema = arguments.player ? playerSchema() : game.schema();
    if (arguments.json) {
        Json parameters = Json::array();
        for (const Param& param : schema)
            parameters.push_back(describe(param));
        print(Json{{"game", arguments.player ? Json() : Json(game.info().id)}, {"parameters", parameters}});
        return kDone;
    }

    Table table{{"KEY", "DEFAULT", "ALLOWED", "HELP"}};
    std::string_view group;
    for (const Param& param : schema) {
        if (std::exchange(group, param.group) != param.group) {
            table.emplace_back();
            table.push_back({fmt::format("{} ({})", param.group, nameOf(param.affects))});
        }
        table.push_back({param.key, param.formatWithUnit(param.defaultValue), allowedIn(param), param.help});
    }
    print(table);
    return kDone;
}

} // namespace feelbench::cli
