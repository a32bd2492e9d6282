#pragma once

#include "simcore/games/Registry.h"
#include "simcore/params/Param.h"

#include <functional>
#include <memory>

namespace feelbench::cli {

enum ExitStatus { kDone = 0, kCheckFailed = 1, kBadInput = 2, kFailed = 3 };

/// A flag, or an argument that is known by its place.
struct Option {
    enum class Takes { Nothing, One, OneEachTime, Several };

    std::vector<std::string> flags; ///< "-o", "--output". An argument has none.
    std::string value;              ///< What stands for its value in help, and tells completion what fits.
    std::string help;
    Takes takes = Takes::One;
    std::function<void(const std::string& value)> read; ///< Throws InputError.
    std::string allowed{};
    std::string usual{};
    bool isRequired = false;
    bool isPath = false;

    Option& required();
    Option& byDefault(std::string text);

    /// Lets one flag take every word up to the next flag.
    Option& takingSeveral();

    bool isFlag() const { return !flags.empty(); }
    bool repeats() const { return takes == Takes::OneEachTime || takes == Takes::Several; }
    const std::string& name() const { return isFlag() ? flags.back() : value; }

    /// "-o, --output FILE".
    std::string heading() const;

    /// `help`, followed by the limits and the default.
    std::string fullHelp() const;
};

/// Texts for people. Their one markup is `code`.
struct About {
    std::string name;
    std::string summary;
    std::string details;
};

/// All that is known about one command. Parsing, help, the manual and completion derive from it.
///
/// An option is declared by its syntax, "-o,--output FILE" or "PRESET", and the variable that it fills, whose
/// present value is its default. The reference that comes back is valid until the next declaration.
struct Command : About {
    std::vector<Option> options{};
    std::vector<GameList*> gameTargets{}; ///< Each is given the program's games before `run`.
    std::function<int()> run{};           ///< Returns the exit status.

    Option& toggle(std::string_view syntax, bool& target, std::string help);
    Option& text(std::string_view syntax, std::string& target, std::string help);
    Option& texts(std::string_view syntax, std::vector<std::string>& target, std::string help);
    Option& path(std::string_view syntax, std::string& target, std::string help);
    Option& paths(std::string_view syntax, std::vector<std::string>& target, std::string help);

    /// The syntax gives the choices: "--dates dmy|mdy".
    Option& choice(std::string_view syntax, std::string& target, std::string help);

    /// A present value outside the limits means that there is no default.
    template <class Number>
    Option& number(std::string_view syntax, Number& target, Range limits, std::string help) {
        return number(syntax, limits, std::is_integral_v<Number>, static_cast<double>(target),
                      std::move(help), [&target](double value) { target = static_cast<Number>(value); });
    }

    Option& custom(std::string_view syntax, std::string help, std::function<void(const std::string&)> read);

    /// What must be given, and the arguments that may be: "replay --db FILE RUN_ID [FLAGS]".
    std::string synopsis() const;

private:
    Option& number(std::string_view syntax, Range limits, bool isWhole, double usual, std::string help,
                   std::function<void(double)> assign);
};

/// Reads numbers as parameters are read: CLI11 itself would take 010 for 8, and let NaN through a range.
double readNumber(std::string_view name, std::string_view text, Range limits, bool isWhole);

/// The largest RUN_ID that can be asked for.
inline constexpr double kMaxRunId = 1e15;

/// The words of "dmy|mdy", or of "-o,--output".
std::vector<std::string> splitAt(char separator, std::string_view text);

/// What the arguments of every command have.
struct CommonArguments {
    GameList games{};
    bool json = false;
};

/// A command that owns its `Arguments`, and has --json as all do.
template <class Arguments>
Command makeCommand(About about, void (*declare)(Command&, Arguments&), int (*run)(const Arguments&)) {
    const auto arguments = std::make_shared<Arguments>();
    Command command{std::move(about)};
    declare(command, *arguments);
    if constexpr (requires { arguments->games; })
        command.gameTargets.push_back(&arguments->games);
    command.toggle("--json", arguments->json, "Print the result as one JSON object");
    command.run = [arguments, run] { return run(*arguments); };
    return command;
}

} // namespace feelbench::cli
