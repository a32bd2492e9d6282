#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace feelbench::csv {

/// The columns of the view `runs` that can be imported.
enum class Field {
    Preset,
    Duration,
    Outcome,
    Died,
    Score,
    Player,
    Person,
    StartedAt,
    Distance,
    Angle,
    Speed,
    Seed,
    Revision,
    Game,
    RulesVersion,
    Edited,
    HadInput,
    Uuid,
    TimeLimit,
    PlayerValues,
    X,
    Y,
    Z
};

inline constexpr std::array<std::string_view, 23> kFieldNames{
    "preset", "duration", "outcome",   "died",      "score",
    "player", "person",   "startedAt", "distance",  "angle",
    "speed",  "seed",     "revision",  "game",      "rulesVersion",
    "edited", "hadInput", "uuid",      "timeLimit", "playerValues",
    "x",      "y",        "z"};

inline std::string_view nameOf(Field field) {
    return kFieldNames.at(static_cast<std::size_t>(field));
}

/// What the user says that a field is read from: a header, "#3" for the third column, or "" for none.
using ColumnChoices = std::map<Field, std::string>;

/// What is left of a name without letter case, blanks and punctuation: "Time limit" is "timelimit".
std::string keyOf(std::string_view name);

/// The field that a header such as "Started at" or "duration (s)" stands for.
std::optional<Field> fieldOfHeader(std::string_view header);

/// Throws InputError, with the choices, if there is no such field.
Field findField(std::string_view name);

/// For a header such as "user_id", how surely it names people: the lower, the surer.
std::optional<int> rankAsPerson(std::string_view header);

/// The same for "duration" with any unit, as in "durationMillis".
std::optional<int> rankAsDuration(std::string_view header);

} // namespace feelbench::csv
