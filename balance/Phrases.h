#pragma once

#include <span>
#include <string>
#include <string_view>

/// Pieces of text that verdicts, captions and reports share, in the person's language.
namespace feelbench {

/// With a space between them, except after a full-width stop, which brings its own.
std::string joinedSentences(std::span<const std::string> sentences);

/// With semicolons between them.
std::string joinedClauses(std::span<const std::string> clauses);

/// Four significant digits, but every digit of a whole part, and never an exponent for a large number.
std::string briefNumber(double value);

/// "casual bot".
std::string botLabel(std::string_view name);

/// "χ² = 3.20 on 5 degrees of freedom, p = 0.669".
std::string describeChiSquare(double chiSquare, int freedom, double p);

} // namespace feelbench
