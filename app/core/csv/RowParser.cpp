#include "app/core/csv/RowParser.h"

#include "presets/games/AddedGame.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Unicode.h"
#include "telemetry/PackedTags.h"

#include <fmt/format.h>

#include <limits>

namespace feelbench::csv {
namespace {

constexpr std::int64_t kLargestInt = std::numeric_limits<int>::max();

/// For rows that say only whether the player died.
const Outcome kDeath{"death", "Death", true};
const Outcome kCensored{"censored", "Censored", false};

/// For rows without a duration, which need not say how they ended.
constexpr std::string_view kUnknownOutcome = "unknown";

/// Adds the flag that gets past a cell that cannot be read, unless the problem has its own.
Problem withRemedy(Problem problem, Field field) {
    if (!problem.flags.empty() || field == Field::Duration)
        return problem;
    if (field == Field::Died)
        return {problem.text, "--died-when TEXT says what stands for a death"};
    return {problem.text, fmt::format("--column {}= keeps the column as a tag", nameOf(field)), true};
}

} // namespace

std::string_view tagValueOf(const Row& row, const Columns::Tag& tag) {
    return trimmed(unguarded(row.textAt(tag.column)));
}

std::string packedTagsOf(const Row& row, const Columns& columns) {
    std::string packed;
    for (const Columns::Tag& tag : columns.tagsWithin(row))
        if (const std::string_view value = tagValueOf(row, tag);
            !value.empty() && value.size() <= kLongestText)
            appendTag(packed, tag.name, value);
    return packed;
}

RowParser::RowParser(const Layout& layout, const Columns& columns, ImportOptions options)
    : options_(std::move(options)), isExport_(columns.isExport()) {
    for (const auto& [field, index] : columns.fields)
        columns_.at(static_cast<std::size_t>(field)) = {.index = index,
                                                        .header = choiceOf(layout.names, index),
                                                        .unit = unitOfHeader(layout.names[index])};
    for (const auto& [field, text] : options_.values)
        columns_.at(static_cast<std::size_t>(field)).usual = {text, true};
    if (options_.durationUnit)
        columns_.at(static_cast<std::size_t>(Field::Duration)).unit = *options_.durationUnit;
    for (const GameDescription* game : options_.games) {
        std::vector<Outcome> outcomes = game->info().outcomes();
        outcomes.insert(outcomes.end(), {kDeath, kCensored});
        for (const Outcome& outcome : outcomes)
            for (const std::string& name : {outcome.name, outcome.label})
                outcomes_[game->info().id].emplace(keyOf(name), outcome);
    }
    // Spreadsheets write semicolons where the comma is the decimal mark, so there "1.234" is in doubt.
    if (layout.body.delimiter() != ';')
        usualMark_ = DecimalMark::Point;
}

void RowParser::learnFrom(const Row& row) {
    for (const Field field : {Field::Duration, Field::Score, Field::Distance, Field::Angle, Field::Speed,
                              Field::TimeLimit, Field::X, Field::Y, Field::Z}) {
        const std::optional<DecimalMark> mark = decimalMarkShownBy(valueText(row, field));
        columns_.at(static_cast<std::size_t>(field)).marks.add(mark);
        marks_.add(mark);
    }
    dateOrders_.add(dateOrderShownBy(valueText(row, Field::StartedAt)));
}

std::optional<DecimalMark> RowParser::markOf(Field field) const {
    return options_.decimalMark ? options_.decimalMark : column(field).marks.verdictOr(marks_.verdictOr({}));
}

bool RowParser::isGiven(Field field) const {
    return column(field).index != std::string::npos || !column(field).usual.text.empty();
}

const Cell& RowParser::cellOf(const Row& row, Field field) const {
    const Column& source = column(field);
    if (row.textAt(source.index).empty())
        return source.usual;
    const Cell& cell = row.cells[source.index];
    return !cell.quoted && field != Field::Preset && meansMissing(cell.text) ? source.usual : cell;
}

void RowParser::refuseMissing(const Row& row, Field field) const {
    Problem problem{field == Field::Died || field == Field::Outcome
                        ? localised("outcome or died is missing")
                        : localised("{} is missing", nameOf(field))};
    if (const Column& source = column(field); !source.header.empty())
        problem.flags = fmt::format("--where '{}!={}' leaves such rows out", source.header,
                                    trimmed(row.textAt(source.index)));
    throw ProblemError(problem);
}

std::string RowParser::valueText(const Row& row, Field field) const {
    const std::string& written = cellOf(row, field).text;
    if (written.empty())
        return {};
    const std::string cell = narrowed(written);
    return std::string(meansMissing(trimmed(cell)) ? "" : trimmed(cell));
}

std::string RowParser::text(const Row& row, Field field) const {
    const std::string_view cell = unguarded(cellOf(row, field).text);
    if (cell.size() > kLongestText)
        throw InputError(localised("{} is longer than the limit of {} bytes", nameOf(field), kLongestText));
    return std::string(cell);
}

/// What `read` makes of the field's cell, or nothing if that is empty.
template <class Read>
auto RowParser::value(const Row& row, Field field, Read read) const {
    const std::string cell = valueText(row, field);
    std::optional<DecimalMark> mark = markOf(field);
    if (!mark && cell.find(',') == std::string::npos)
        mark = usualMark_;
    try {
        return cell.empty() ? std::nullopt : std::optional(read(cell, mark));
    } catch (const InputError& error) {
        Problem problem = withRemedy(problemOf(error), field);
        problem.text = fmt::format("{} {}", nameOf(field), problem.text);
        throw ProblemError(problem);
    }
}

std::optional<double> RowParser::seconds(const Row& row, Field field) const {
    return value(row, field, [&](std::string_view cell, std::optional<DecimalMark> mark) {
        return readDuration(cell, mark, column(field).unit);
    });
}

std::optional<std::int64_t> RowParser::whole(const Row& row, Field field, std::int64_t limit) const {
    return value(row, field, [limit](std::string_view cell, std::optional<DecimalMark> mark) {
        const std::int64_t number = readWholeNumber(cell, mark);
        if (number > limit || number < -limit - 1)
            throw InputError(localised("{} is too large", inQuotes(cell)));
        return number;
    });
}

std::optional<bool> RowParser::flag(const Row& row, Field field) const {
    return value(row, field,
                 [](std::string_view cell, std::optional<DecimalMark>) { return readFlag(cell); });
}

Series RowParser::seriesOf(const Row& row, const GameInfo& game) const {
    Series series{game.id,
                  static_cast<int>(whole(row, Field::RulesVersion, kLargestInt).value_or(0)),
                  text(row, Field::Preset),
                  text(row, Field::Revision),
                  text(row, Field::Player),
                  text(row, Field::PlayerValues),
                  seconds(row, Field::TimeLimit).value_or(0)};
    if (trimmed(series.preset).empty())
        refuseMissing(row, Field::Preset);
    if (series.player.empty())
        series.player = options_.player.empty() ? kImportedPlayer : options_.player;
    return series;
}

const GameDescription& RowParser::gameOf(const Row& row) const {
    if (const std::string id = text(row, Field::Game); !id.empty()) {
        try {
            return findGame(options_.games, id);
        } catch (const InputError& error) {
            throw ProblemError(withRemedy({error.what()}, Field::Game));
        }
    }
    if (options_.game != nullptr)
        return *options_.game;
    const auto known = options_.gameByPreset.find(folded(text(row, Field::Preset)));
    return *(known == options_.gameByPreset.end() ? options_.games.front() : known->second);
}

std::optional<bool> RowParser::saysDied(const Row& row) const {
    if (isAmong(cellOf(row, Field::Outcome).text, options_.notDeaths))
        return false;
    if (options_.diedWhen.empty())
        return flag(row, Field::Died);
    const Field field = column(Field::Died).header.empty() ? Field::Outcome : Field::Died;
    if (isAmong(row.textAt(column(field).index), options_.diedWhen))
        return true;
    return valueText(row, field).empty() ? flag(row, Field::Died) : false;
}

void RowParser::readEnding(const Row& row, const GameDescription& game, ImportedRun& run) const {
    const std::optional<bool> died = saysDied(row);
    run.outcome = text(row, Field::Outcome);
    if (trimmed(run.outcome).empty()) {
        if (!died && run.duration)
            refuseMissing(row, isGiven(Field::Died) ? Field::Died : Field::Outcome);
        run.outcome = died ? (*died ? kDeath : kCensored).name : kUnknownOutcome;
        run.died = died.value_or(false);
        return;
    }

    const std::map<std::string, Outcome>& outcomes = outcomes_.at(game.info().id);
    const auto known = outcomes.find(keyOf(run.outcome));
    if (known == outcomes.end()) {
        run.deathIsAssumed = !died && run.duration;
        run.died = died.value_or(run.deathIsAssumed);
        return;
    }
    // An added game's endings were only learnt from earlier rows, which have no more say than this one.
    const bool isMeant = isExport_ || asAdded(&game) != nullptr || !options_.diedWhen.empty() ||
                         isAmong(run.outcome, options_.notDeaths);
    if (died && *died != known->second.died && !isMeant)
        throw ProblemError(
            withRemedy({*died ? localised("outcome {} is not a death, but died is 1", inQuotes(run.outcome))
                              : localised("outcome {} is a death, but died is 0", inQuotes(run.outcome))},
                       Field::Outcome));
    run.outcome = known->second.name;
    run.died = died.value_or(known->second.died);
}

void RowParser::readPosition(const Row& row, const GameDescription& game, ImportedRun& run) const {
    try {
        run.x = value(row, Field::X, readNumber);
        run.y = value(row, Field::Y, readNumber);
        run.z = value(row, Field::Z, readNumber);
    } catch (const InputError&) {
        // Version 0.1.0 took a built-in game's log with anything in those columns.
        if (asAdded(&game) != nullptr)
            throw;
    }
}

/// In any file but an export, people may well have played one seed twice.
bool RowParser::isBot(const Row& row) const {
    if (!isExport_ || !cellOf(row, Field::Uuid).text.empty())
        return false;
    const std::string& player = cellOf(row, Field::Player).text;
    return (player.empty() ? options_.player : player) != kHumanPlayer &&
           !valueText(row, Field::Seed).empty() && !valueText(row, Field::Duration).empty();
}

bool RowParser::hasIdentity(const Row& row) const {
    return !cellOf(row, Field::Uuid).text.empty() || isBot(row);
}

ImportedRun RowParser::parse(const Row& row) const {
    const GameDescription& game = gameOf(row);

    ImportedRun run;
    run.series = seriesOf(row, game.info());
    run.duration = seconds(row, Field::Duration);
    if (!run.duration && isGiven(Field::Duration) && !isExport_)
        refuseMissing(row, Field::Duration);
    readEnding(row, game, run);
    run.uuid = text(row, Field::Uuid);
    run.person = text(row, Field::Person);
    run.seed = whole(row, Field::Seed, std::numeric_limits<std::int64_t>::max());
    run.score = value(row, Field::Score, readScore);
    run.distance = value(row, Field::Distance, readNumber);
    run.angle = value(row, Field::Angle, readNumber);
    run.speed = value(row, Field::Speed, readNumber);
    readPosition(row, game, run);
    run.edited = flag(row, Field::Edited).value_or(false);
    run.hadInput = flag(row, Field::HadInput);
    run.startedAt = value(row, Field::StartedAt, [this](std::string_view cell, std::optional<DecimalMark>) {
        return readDate(cell, options_.dateOrder ? options_.dateOrder : dateOrders_.verdictOr({}));
    });
    run.isBot = isBot(row);
    return run;
}

} // namespace feelbench::csv
