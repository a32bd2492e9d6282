#include "app/cli/reference/Reference.h"

#include <fmt/ranges.h>

namespace feelbench::cli {
namespace {

constexpr std::size_t kWidth = 80;
constexpr std::size_t kCommandColumn = 16;
constexpr std::size_t kOptionColumn = 22;

/// Plain lines that fit a terminal. The first is to follow something `indent` wide, and the rest are
/// indented.
std::string wrapped(std::string text, std::size_t indent = 0) {
    std::erase(text, '`');
    std::string lines;
    std::size_t column = indent;
    for (const std::string& word : splitAt(' ', text)) {
        if (column > indent && column + 1 + word.size() > kWidth) {
            lines += '\n' + std::string(indent, ' ');
            column = indent;
        } else if (column > indent) {
            lines += ' ';
            ++column;
        }
        lines += word;
        column += word.size();
    }
    return lines + '\n';
}

std::string entry(const std::string& term, const std::string& meaning, std::size_t column) {
    const std::string start = "  " + term;
    if (start.size() + 2 > column)
        return start + '\n' + std::string(column, ' ') + wrapped(meaning, column);
    return fmt::format("{:{}}{}", start, column, wrapped(meaning, column));
}

} // namespace

std::string helpOf(const Program& program) {
    std::string help = fmt::format("{}.\n\nUsage: {} COMMAND [ARGUMENTS]\n", program.summary, program.name);
    for (const CommandGroup& group : program.groups) {
        help += fmt::format("\n{}:\n", group.title);
        for (const Command& command : group.commands)
            help += entry(command.name, command.summary, kCommandColumn);
    }
    return help + fmt::format("\nTo begin:\n  {}\n\n{}\n\"{} COMMAND --help\" explains a command. --version "
                              "prints the version.\n",
                              fmt::join(program.examples, "\n  "), wrapped(program.details), program.name);
}

std::string helpOf(const Program& program, const Command& command) {
    std::string help = fmt::format("{}.\n\nUsage: {} {}\n\n{}\n", command.summary, program.name,
                                   command.synopsis(), wrapped(command.details));
    for (const Option& option : command.options)
        help += entry(option.heading(), option.fullHelp(), kOptionColumn);
    return help + entry("-h, --help", "Print this help.", kOptionColumn);
}

} // namespace feelbench::cli
