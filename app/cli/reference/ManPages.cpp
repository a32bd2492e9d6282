#include "app/cli/reference/Reference.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

constexpr std::string_view kFiles = R"(.SH FILES
.TP
.I ~/.local/share/feelbench
The default workspace: presets, players, drafts, settings and recorded runs.
It is under
.B XDG_DATA_HOME
if that is set.
)";

/// One line of roff that shows the text as it is, with its `manCode` in bold.
std::string line(std::string_view text) {
    std::string roff = "\\&";
    bool isCode = false;
    for (const char letter : text) {
        switch (letter) {
        case '`':
            isCode = !isCode;
            roff += isCode ? "\\fB\\%" : "\\fR";
            break;
        case '-': roff += "\\-"; break;
        case '\'': roff += "\\(aq"; break;
        case '~': roff += "\\(ti"; break;
        case '\\': roff += "\\e"; break;
        default: roff += letter;
        }
    }
    return roff + '\n';
}

std::string manCode(const std::string& text) {
    return line('`' + text + '`');
}

std::string opening(const About& about, const std::string& version, const std::string& synopsis) {
    return fmt::format(".TH {0} 1 \"\" \"Feelbench {1}\" \"User Commands\"\n.nh\n.ad l\n"
                       ".SH NAME\n{0} \\- {2}{3}\n.SH SYNOPSIS\n{4}.SH DESCRIPTION\n{5}",
                       about.name, version, lowerCase(about.summary.substr(0, 1)), about.summary.substr(1),
                       manCode(synopsis), line(about.details));
}

std::string optionsOf(const Command& command) {
    std::string roff;
    for (const Option& option : command.options)
        roff += ".TP\n" + manCode(option.heading()) + line(option.fullHelp());
    return roff;
}

std::string closing(std::string_view otherProgram) {
    return fmt::format("{}.SH SEE ALSO\n.BR {} (1)\n.PP\nThe manual is installed as\n"
                       ".IR share/doc/feelbench/README.md .\n",
                       kFiles, otherProgram);
}

} // namespace

std::string commandLineManPage(const Program& program) {
    std::string roff = opening(program, program.version, program.name + " COMMAND [ARGUMENTS]");
    roff +=
        ".PP\n" + line("`--help` works on the program and on each command. `--version` prints the version.");
    roff += ".SH COMMANDS\n";
    for (const Command* command : program.commands())
        roff += fmt::format(".SS {}\n{}.PP\n{}{}", command->name,
                            manCode(program.name + ' ' + command->synopsis()),
                            line(command->summary + ". " + command->details), optionsOf(*command));
    roff += ".SH EXAMPLES\n.EX\n";
    for (const std::string& example : program.examples)
        roff += line(example);
    return roff + ".EE\n" + closing(windowCommand().name);
}

std::string windowManPage(const Program& program) {
    const Command window = windowCommand();
    return opening(window, program.version, window.synopsis()) + ".SH OPTIONS\n" + optionsOf(window) +
           ".TP\n" + manCode("-h, --help") + line("Print a short help.") + closing(program.name);
}

} // namespace feelbench::cli
