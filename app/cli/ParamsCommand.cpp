#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/games/Registry.h"
#include "simcore/players/HumanLimits.h"

#include <utility>

namespace feelbench::cli {
namespace {

struct ParamsArguments : CommonArguments {
    std::string game;
    bool player = false;
};

void declare(Command& command, ParamsArguments& arguments) {
    std::vector<std::string> ids;
    for (const GameDescription* game : builtInGames())
        ids.push_back('`' + game->info().id + '`');
    command.text("--game GAME", arguments.game, fmt::format("One of {}", joined(ids))).byDefault(ids.front());
    command.toggle("--player", arguments.player, "List the player model's parameters instead");
}

Json describe(const Param& param) {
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

int run(const ParamsArguments& arguments) {
    if (arguments.player && !arguments.game.empty())
        throw InputError("--player excludes --game: the player model is the same for every game");
    const GameDescription& game =
        arguments.game.empty() ? *arguments.games.front() : findGame(arguments.games, arguments.game);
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

} // namespace

Command paramsCommand() {
    return makeCommand<ParamsArguments>({"params", "List the parameters of a game or of the player model",
                                         "Their keys are what `--set`, `--vary` and preset files use."},
                                        declare, run);
}

} // namespace feelbench::cli
