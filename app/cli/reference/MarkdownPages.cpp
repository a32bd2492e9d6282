#include "app/cli/Output.h"
#include "app/cli/reference/Reference.h"
#include "simcore/games/Registry.h"
#include "simcore/players/HumanLimits.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/ranges.h>

namespace feelbench::cli {
namespace {

std::string opening(std::string_view title, std::string_view source) {
    return fmt::format("<!-- Generated from {} by ./dev docs. Edit those, not this page. -->\n\n# {}\n\n",
                       source, title);
}

std::string row(std::vector<std::string> cells) {
    for (std::string& cell : cells)
        boost::replace_all(cell, "|", "\\|");
    return fmt::format("| {} |\n", fmt::join(cells, " | "));
}

std::string header(const std::vector<std::string>& titles) {
    return '\n' + row(titles) + row(std::vector<std::string>(titles.size(), "---"));
}

std::string code(const std::string& text) {
    return '`' + text + '`';
}

std::string sectionOf(const Program& program, const Command& command) {
    std::string text = fmt::format("\n## {}\n\n`{} {}`\n\n{}. {}\n", command.name, program.name,
                                   command.synopsis(), command.summary, command.details);
    text += header({"Argument", "Meaning"});
    for (const Option& option : command.options)
        text += row({code(option.heading()), option.fullHelp()});
    return text;
}

std::string sectionOf(std::string_view title, std::string_view introduction, const Schema& schema) {
    std::vector<std::string> groups;
    for (const Param& param : schema)
        if (std::ranges::count(groups, param.group) == 0)
            groups.push_back(param.group);

    std::string text = fmt::format("\n## {}\n\n{}\n", title, introduction);
    for (const std::string& group : groups) {
        text += fmt::format("\n### {}: {}\n", title, group);
        text += header({"Key", "Label", "Type", "Default", "Allowed", "Unit", "Affects", "Meaning"});
        for (const Param& param : schema)
            if (param.group == group)
                text += row({code(param.key), param.label, std::string(nameOf(param.type)),
                             param.format(param.defaultValue), allowedIn(param), param.unit,
                             std::string(nameOf(param.affects)), param.help});
    }
    return text;
}

} // namespace

std::string commandsPage(const Program& program) {
    std::string page = opening("Commands", "the declarations in app/cli");
    page +=
        fmt::format("This is what `{} --help` and the man page say. [The command line](command-line.md) has "
                    "the conventions,\nthe JSON fields and more examples.\n\n```sh\n{}\n```\n\n{}\n",
                    program.name, fmt::join(program.examples, "\n"), program.details);
    page += header({"Command", "Does"});
    for (const Command* command : program.commands())
        page += row({fmt::format("[`{0}`](#{0})", command->name), command->summary});
    for (const Command* command : program.commands())
        page += sectionOf(program, *command);
    return page;
}

std::string parametersPage() {
    std::string page = opening("Parameters", "the games' declarations");
    page += "Every value of every game, and of the player model. A key is what a [preset file](presets.md), "
            "`--set` and\n`--vary` use, and a label is what the inspector shows. A value that affects only "
            "presentation changes neither\na run nor the preset's revision.\n";
    for (const GameDescription* game : builtInGames())
        page += sectionOf(game->info().title, code("feelbench-cli params --game " + game->info().id),
                          game->schema());
    return page + sectionOf("Player",
                            "`feelbench-cli params --player`. The defaults are the casual [bot](bots.md)'s.",
                            playerSchema());
}

} // namespace feelbench::cli
