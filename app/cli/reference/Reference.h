#pragma once

#include "app/cli/Commands.h"

#include <filesystem>

/// What people read about the commands and the parameters, made from their declarations.
namespace feelbench::cli {

/// For a terminal.
std::string helpOf(const Program& program);
std::string helpOf(const Program& program, const Command& command);

/// In roff.
std::string commandLineManPage(const Program& program);
std::string windowManPage(const Program& program);

/// In Markdown.
std::string commandsPage(const Program& program);
std::string parametersPage();

/// Writes the page that has the file's name: commands.md, parameters.md, feelbench.1 or feelbench-cli.1.
void writeReference(const Program& program, const std::filesystem::path& file);

} // namespace feelbench::cli
