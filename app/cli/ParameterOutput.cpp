#include "app/cli/ParameterOutput.h"

namespace feelbench::cli {
namespace {

Json jsonOfParameter(const Param& param) {
    Json entry{{"key", param.key},
               {"type", nameOf(param.type)},
               {"default", jsonOfValue(param, param.defaultValue)}};
    if (param.type == ParamType::Choice) {
        entry["choices"] = param.choices;
    } else {
        entry["min"] = jsonOfValue(param, param.limits.min);
        entry["max"] = jsonOfValue(param, param.limits.max);
    }
    entry.update({{"unit", param.unit},
                  {"help", param.help},
                  {"affects", nameOf(param.affects)},
                  {"label", param.label},
                  {"group", param.group},
                  {"unityFields", param.unityFields}});
    return entry;
}

std::string remarkOn(const ProjectParam& one) {
    if (one.isGone)
        return "GONE from the project";
    return (one.isInherited ? "(inherited) " : "") + one.param.help;
}

} // namespace

Json jsonOfParameters(const Schema& schema) {
    Json parameters = Json::array();
    for (const Param& param : schema)
        parameters.push_back(jsonOfParameter(param));
    return parameters;
}

Json jsonOfParameters(const GameFile& game) {
    Json parameters = Json::array();
    for (const ProjectParam& one : game.parameters) {
        if (one.isLeftOut)
            continue;
        Json entry = jsonOfParameter(one.param);
        entry.update({{"value", jsonOfValue(one.param, one.value)},
                      {"file", one.place.file},
                      {"object", one.object},
                      {"component", one.component},
                      {"field", one.place.field},
                      {"inherited", one.isInherited},
                      {"gone", one.isGone}});
        parameters.push_back(std::move(entry));
    }
    return parameters;
}

Table tableOfParameters(const GameFile& game) {
    Table table{{"KEY", "VALUE", "HELP"}};
    std::string_view file;
    for (const ProjectParam& one : game.parameters) {
        if (one.isLeftOut)
            continue;
        if (std::exchange(file, one.place.file) != one.place.file) {
            table.emplace_back();
            table.push_back({one.place.file});
        }
        table.push_back({one.param.key, one.param.format(one.value), remarkOn(one)});
    }
    return table;
}

} // namespace feelbench::cli
