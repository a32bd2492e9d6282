#include "app/cli/Command.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>

#include <cmath>

namespace feelbench::cli {
namespace {

/// An empty path is most likely an unset shell variable, and must not pass for "none" or "here".
Option& asPath(Option& option) {
    option.isPath = true;
    option.read = [name = option.name(), read = option.read](const std::string& path) {
        if (path.empty())
            throw InputError(name + ": the path is empty");
        read(path);
    };
    return option;
}

} // namespace

Option& Option::required() {
    isRequired = true;
    return *this;
}

Option& Option::byDefault(std::string text) {
    usual = std::move(text);
    return *this;
}

Option& Option::takingSeveral() {
    takes = Takes::Several;
    return *this;
}

std::string Option::heading() const {
    return std::string(trimmed(fmt::format("{} {}", joined(flags), value)));
}

std::string Option::fullHelp() const {
    std::string text = help + '.';
    if (isFlag() && repeats())
        text += " Repeatable.";
    if (!allowed.empty())
        text += fmt::format(" From {}.", allowed);
    if (!usual.empty())
        text += fmt::format(" Default: {}.", usual);
    return text;
}

Option& Command::custom(std::string_view syntax, std::string help,
                        std::function<void(const std::string&)> read) {
    Option& option = options.emplace_back();
    const std::vector<std::string> words = splitAt(' ', syntax);
    if (syntax.starts_with('-'))
        option.flags = splitAt(',', words.front());
    if (words.back().starts_with('-'))
        option.takes = Option::Takes::Nothing;
    else
        option.value = words.back();
    option.help = std::move(help);
    option.read = std::move(read);
    return option;
}

Option& Command::toggle(std::string_view syntax, bool& target, std::string help) {
    return custom(syntax, std::move(help), [&target](const std::string&) { target = true; });
}

Option& Command::text(std::string_view syntax, std::string& target, std::string help) {
    return custom(syntax, std::move(help), [&target](const std::string& value) { target = value; })
        .byDefault(target.empty() ? "" : '`' + target + '`');
}

Option& Command::texts(std::string_view syntax, std::vector<std::string>& target, std::string help) {
    Option& option =
        custom(syntax, std::move(help), [&target](const std::string& value) { target.push_back(value); });
    option.takes = option.isFlag() ? Option::Takes::OneEachTime : Option::Takes::Several;
    return option;
}

Option& Command::path(std::string_view syntax, std::string& target, std::string help) {
    return asPath(text(syntax, target, std::move(help)));
}

Option& Command::paths(std::string_view syntax, std::vector<std::string>& target, std::string help) {
    return asPath(texts(syntax, target, std::move(help)));
}

Option& Command::choice(std::string_view syntax, std::string& target, std::string help) {
    Option& option = text(syntax, target, std::move(help));
    option.read = [&target, flag = option.name(), choices = splitAt('|', option.value)](const auto& value) {
        if (std::ranges::count(choices, value) == 0)
            throw InputError(fmt::format("{} cannot be {}: it must be {}", flag, inQuotes(value),
                                         joined(choices, " or ")));
        target = value;
    };
    return option;
}

Option& Command::number(std::string_view syntax, Range limits, bool isWhole, double usual, std::string help,
                        std::function<void(double)> assign) {
    Option& option = custom(syntax, std::move(help), {});
    option.read = [flag = option.name(), limits, isWhole, assign = std::move(assign)](const auto& value) {
        assign(readNumber(flag, value, limits, isWhole));
    };
    if (option.isFlag())
        option.allowed = fmt::format("{} to {}", limits.min, limits.max);
    return option.byDefault(limits.contains(usual) ? fmt::format("{}", usual) : "");
}

std::string Command::synopsis() const {
    std::string line = name;
    for (const Option& option : options) {
        const std::string value = option.value + (option.repeats() ? "..." : "");
        if (option.isRequired)
            line += option.isFlag() ? fmt::format(" {} {}", option.flags.front(), value) : ' ' + value;
        else if (!option.isFlag())
            line += fmt::format(" [{}]", value);
    }
    return line + " [FLAGS]";
}

double readNumber(std::string_view name, std::string_view text, Range limits, bool isWhole) {
    const std::optional<double> value = parseNumber(text);
    if (!value || !limits.contains(*value) || (isWhole && *value != std::floor(*value)))
        throw InputError(fmt::format("{} cannot be {}: it must be a {}number from {} to {}", name,
                                     inQuotes(text), isWhole ? "whole " : "", limits.min, limits.max));
    return *value;
}

std::vector<std::string> splitAt(char separator, std::string_view text) {
    std::vector<std::string> words;
    boost::split(words, text, [separator](char letter) { return letter == separator; });
    return words;
}

} // namespace feelbench::cli
