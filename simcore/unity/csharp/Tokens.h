#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Reads and runs the everyday C# of Unity scripts. What it does not know, it passes over.
namespace feelbench::csharp {

struct Token {
    enum class Kind { Word, Number, Text, Sign, End };

    Kind kind;
    std::string_view text; ///< A quotation's has its quotes.
    int line;
};

/// The source with blanks in place of comments, directives, and what `#if` leaves out of a desktop player.
std::string activeCode(std::string source);

/// Of active code. The last is of kind End.
std::vector<Token> tokensOf(std::string_view code, int firstLine = 1);

/// Whether `words` is in `code`, and not as a part of a longer word.
bool mentions(std::string_view code, std::string_view words);

} // namespace feelbench::csharp
