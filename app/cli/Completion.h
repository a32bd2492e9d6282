#pragma once

#include "app/cli/Commands.h"

#include <span>

namespace feelbench::cli {

/// Answers the shell scripts in packaging/completion. `words` run from the name of either program to the word
/// under the cursor, which may be empty.
///
/// The first line says what the shell should add: "files", "folders" or "nothing". Each further line is a
/// word that fits, a tab, and what it means. One that ends in "=" or "." is only the start of a word.
std::string complete(const Program& program, std::span<const std::string> words);

} // namespace feelbench::cli
