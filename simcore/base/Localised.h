#pragma once

#include <fmt/core.h>

#include <functional>
#include <string>
#include <string_view>

namespace feelbench {

/// Gives the translation of an English text, or that text itself. It is called from any thread.
using Translator = std::function<std::string(const std::string& english)>;

/// Call it before anything else runs: parameters and games take their labels once. Without it, all is
/// English.
void setTranslator(Translator translator);

/// Text for a person, in their language. Never store the result, or compare it with anything.
std::string localised(std::string_view english);

/// A translation that does not fit the arguments gives way to the English.
std::string localisedFormat(fmt::string_view english, fmt::format_args arguments);

/// `fmt::format` in the person's language. A translation may reorder the arguments with {0} and {1}.
template <class First, class... Rest>
std::string localised(fmt::format_string<const First&, const Rest&...> english, const First& first,
                      const Rest&... rest) {
    return localisedFormat(english, fmt::make_format_args(first, rest...));
}

/// Puts a constant into the catalogue of translations. Whoever shows it passes it through `localised`.
constexpr const char* translatable(const char* english) {
    return english;
}

} // namespace feelbench
