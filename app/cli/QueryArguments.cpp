#include "app/cli/QueryArguments.h"

#include "app/core/csv/Dates.h"
#include "app/core/workspace/AddedGames.h"
#include "app/core/workspace/RecordedGames.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/files/Unicode.h"

#include <algorithm>

namespace feelbench::cli {
namespace {

using Names = std::vector<std::string>;

/// The distinct values of a field among the series that `counts`, oldest first.
template <class Counts>
Names distinct(std::span<const StoredSeries> stored, std::string Series::*field, Counts counts) {
    Names names;
    for (const StoredSeries& one : stored)
        if (counts(one.series) && std::ranges::count(names, one.series.*field) == 0)
            names.push_back(one.series.*field);
    return names;
}

std::string choose(const Names& names, std::string_view wanted, std::string_view noun) {
    if (const std::string* found = lookUp(names, wanted))
        return *found;
    throw InputError(fmt::format("there are no runs of the {} {}. There are runs of: {}", noun,
                                 inQuotes(wanted), joined(names)));
}

RunQuery::Subject subjectOf(std::string_view argument, const Names& presets,
                            std::span<const StoredSeries> stored) {
    const std::size_t at = lookUp(presets, argument) ? std::string_view::npos : argument.rfind('@');
    const std::string preset = choose(presets, argument.substr(0, at), "preset");
    const Colour colour = chart::paletteColour(std::ranges::find(presets, preset) - presets.begin());
    if (at == std::string_view::npos)
        return {preset, std::nullopt, colour};

    const std::string_view start = argument.substr(at + 1);
    const Names all =
        distinct(stored, &Series::revision, [&](const Series& one) { return one.preset == preset; });
    if (const std::string* whole = lookUp(all, start))
        return {preset, *whole, colour};
    Names fitting = all;
    std::erase_if(fitting,
                  [start](const std::string& revision) { return !revision.starts_with(lowerCase(start)); });
    if (fitting.size() != 1)
        throw InputError(fmt::format("{} of {}'s revisions start{} with {}. They are: {}",
                                     fitting.empty() ? "none" : "several", preset, fitting.empty() ? "s" : "",
                                     inQuotes(start), joined(all)));
    return {preset, fitting[0], colour};
}

/// An end without a time of day takes in that whole day.
std::optional<Period::Time> timeOf(const std::string& text, std::string_view flag, bool isEnd) {
    using namespace std::chrono_literals;
    if (text.empty())
        return std::nullopt;
    try {
        const Period::Time time(std::chrono::milliseconds(csv::readDate(text, csv::dateOrderShownBy(text))));
        const bool isDay =
            text.find(':') == std::string::npos && time == std::chrono::floor<std::chrono::days>(time);
        const std::chrono::milliseconds length = isDay ? std::chrono::milliseconds(24h) : 1ms;
        return isEnd ? time + length : time;
    } catch (const InputError&) {
        throw InputError(fmt::format("{} cannot be {}: write a date as 2026-01-31 or 2026-01-31T18:30:00Z",
                                     flag, inQuotes(text)));
    }
}

std::pair<std::string, std::string> tagAndValueIn(const std::string& text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos)
        throw InputError(fmt::format("--where cannot be {}: write it as platform=phone", inQuotes(text)));
    return {std::string(trimmed(std::string_view(text).substr(0, equals))), text.substr(equals + 1)};
}

GameList gamesOf(const QueryArguments& arguments, Database& database) {
    return withGames(arguments.games, gamesOnlyIn(database, arguments.games));
}

const GameDescription& gameAskedAbout(const QueryArguments& arguments, Database& database) {
    const GameList games = gamesOf(arguments, database);
    if (!arguments.game.empty())
        return findGame(games, arguments.game);
    std::vector<const GameDescription*> fitting = gamesWithRunsOf(arguments.names, database, games);
    if (fitting.size() > 1) {
        const auto idOf = [](const GameDescription* game) { return game->info().id; };
        throw InputError(fmt::format("{}: it has runs of several games. Choose one with --game: {}",
                                     arguments.database, joined(fitting, ", ", idOf)));
    }
    // With a name that is wrong, the likeliest game is the one to list the choices of.
    if (fitting.empty() && !arguments.names.empty())
        fitting = gamesWithRunsOf(std::span(arguments.names).first(1), database, games);
    if (fitting.empty())
        fitting = gamesWithRunsOf({}, database, games);
    return fitting.empty() ? *arguments.games.front() : *fitting.front();
}

} // namespace

void declareQuery(Command& command, QueryArguments& arguments) {
    command.path("--db FILE", arguments.database, "The database to read").required();
    command
        .texts("NAME[@REVISION]", arguments.names,
               "Presets that have runs there. A name alone means the revision that was played last, and the "
               "start of a revision is enough")
        .byDefault("all");
    command.text("--game GAME", arguments.game,
                 "Needed only if the names, or the database without names, fit several games");
    command.text("--player LABEL", arguments.player,
                 "Whose runs: `human`, a bot's name, or the label of an import");
    command.text("--cause OUTCOME", arguments.cause,
                 "Count only this outcome as a death, and censor the others");
    command.text("--since DATE", arguments.since,
                 "Only runs from this day or time on, such as `2026-01-31` or `2026-01-31T18:30:00Z`. It is "
                 "in UTC unless it has a zone");
    command.text("--until DATE", arguments.until, "Only runs up to and on this day or time");
    command.texts("--where TAG=VALUE", arguments.where,
                  "Only runs whose tag has this value. Several values of one tag mean any of them");
    command.number("--first N", arguments.firstAttempts, {1, 1e9},
                   "Only each person's first N attempts at a preset");
    command.toggle("--with-edited", arguments.withEdited, "Count runs that were edited on the way");
    command.toggle("--with-no-input", arguments.withUnattended, "Count people's runs without any input");
}

std::vector<StoredSeries> seriesAskedAbout(const QueryArguments& arguments, Database& database) {
    const std::string& game = gameAskedAbout(arguments, database).info().id;
    std::vector<StoredSeries> stored = listSeries(database, game);
    if (stored.empty())
        throw InputError(fmt::format("{}: it has no runs of {}", arguments.database,
                                     arguments.game.empty() ? "any game" : "the game " + game));
    return stored;
}

std::vector<RunQuery> queriesOf(const QueryArguments& arguments, Database& database,
                                std::span<const StoredSeries> stored) {
    RunQuery query{&findGame(gamesOf(arguments, database), stored.front().series.game)};
    query.filter = {
        .cause = arguments.cause,
        .period = {timeOf(arguments.since, "--since", false), timeOf(arguments.until, "--until", true)},
        .withEdited = arguments.withEdited,
        .withUnattended = arguments.withUnattended,
        .firstAttempts = arguments.firstAttempts};
    std::ranges::transform(arguments.where, std::back_inserter(query.filter.tags), tagAndValueIn);
    for (const Outcome& ending : query.game->info().endings)
        if (equalIgnoringCase(arguments.cause, ending.name) ||
            equalIgnoringCase(arguments.cause, ending.label))
            query.filter.cause = ending.name;
    const Names presets = distinct(stored, &Series::preset, [](const Series&) { return true; });
    for (const std::string& name : arguments.names.empty() ? presets : arguments.names)
        if (const auto subject = subjectOf(name, presets, stored);
            std::ranges::count(query.subjects, subject) == 0)
            query.subjects.push_back(subject);

    Names players = distinct(stored, &Series::player, [&query](const Series& one) {
        return std::ranges::any_of(query.subjects, [&one](const RunQuery::Subject& subject) {
            return subject.preset == one.preset && subject.revision.value_or(one.revision) == one.revision;
        });
    });
    if (!arguments.player.empty())
        players = {choose(players, arguments.player, "player")};
    std::vector<RunQuery> queries;
    for (const std::string& player : players) {
        RunQuery& one = queries.emplace_back(query);
        one.filter.player = player;
        const Names played =
            distinct(stored, &Series::preset, [&player](const Series& any) { return any.player == player; });
        if (arguments.names.empty())
            std::erase_if(one.subjects, [&played](const RunQuery::Subject& subject) {
                return std::ranges::count(played, subject.preset) == 0;
            });
    }
    return queries;
}

} // namespace feelbench::cli
