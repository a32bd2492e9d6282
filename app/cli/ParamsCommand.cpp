#include "app/cli/Commands.h"
#include "app/cli/ParameterOutput.h"
#include "app/cli/PresetArguments.h"
#include "presets/games/AddedGame.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/games/Registry.h"
#include "simcore/players/HumanLimits.h"

#include <utility>

namespace feelbench::cli {
namespace {

struct ParamsArguments : CommonArguments {
    std::string game;
    std::string workspace;
    bool player = false;
};

void declare(Command& command, ParamsArguments& arguments) {
    std::vector<std::string> ids;
    for (const GameDescription* game : builtInGames())
        ids.push_back('`' + game->info().id + '`');
    command.text("--game GAME", arguments.game, fmt::format("One of {}, or an added game", joined(ids)))
        .byDefault(ids.front());
    declareWorkspace(command, arguments.workspace);
    command.toggle("--player", arguments.player, "List the player model's parameters instead");
}

int run(const ParamsArguments& arguments) {
    if (arguments.player && !arguments.game.empty())
        throw InputError("--player excludes --game: the player model is the same for every game");
    const GameDescription& game =
        arguments.game.empty()
            ? *arguments.games.front()
            : findGame(workspaceAt(arguments.workspace, arguments.games).games, arguments.game);
    const AddedGame* added = asAdded(&game);
    const Schema& schema = arguments.player ? playerSchema() : game.schema();
    if (arguments.json) {
        const Json parameters = added != nullptr ? jsonOfParameters(added->file()) : jsonOfParameters(schema);
        print(Json{{"game", arguments.player ? Json() : Json(game.info().id)}, {"parameters", parameters}});
        return kDone;
    }

    if (added != nullptr) {
        print(tableOfParameters(added->file()));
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
