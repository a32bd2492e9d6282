#include "app/core/csv/RowParser.h"

#include "presets/Unicode.h"
#include "simcore/base/Csv.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace feelbench::csv {
namespace {

constexpr std::size_t kLongestText = 4096;
constexpr std::int64_t kLargestInt = std::numeric_limits<int>::max();

/// For rows that say only whether the player died.
const Outcome kDeath{"death", "Death", true};
const Outcome kCensored{"censored", "Censored", false};

template <class Value>
Value required(const std::optional<Value>& value, Field field) {
    if (!value)
        throw InputError(localised("{} is missing", nameOf(field)));
    return *value;
}

const Game& gameOf(std::string_view id, std::string_view preset, const ImportOptions& options) {
    if (!id.empty())
        return findGame(options.games, id);
    if (options.game != nullptr)
        return *options.game;
    const auto known = options.gameByPreset.find(lowerCase(preset));
    return known == options.gameByPreset.end() ? *options.games.front() : *known->second;
}

} // namespace

bool meansMissing(std::string_view text) {
    constexpr std::array<std::string_view, 10> kWords{"NA",   "N/A", "n/a", "#N/A", "NULL",
                                                      "null", "NaN", "nan", "\\N",  "-"};
    return std::ranges::find(kWords, text) != kWords.end();
}

RowParser::RowParser(const Layout& layout, ImportOptions options) : options_(std::move(options)) {
    for (const auto& [field, index] : layout.columns)
        columns_.at(static_cast<std::size_t>(field)) = {index,
                                                        unitsPerSecond(layout.header.cells[index].text)};
    for (const Game* game : options_.games) {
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
    for (const Field field :
         {Field::Duration, Field::Score, Field::Distance, Field::Angle, Field::Speed, Field::TimeLimit}) {
        const std::optional<DecimalMark> mark = decimalMarkShownBy(valueText(row, field));
        columns_.at(static_cast<std::size_t>(field)).marks.add(mark);
        marks_.add(mark);
    }
    dateOrders_.add(dateOrderShownBy(valueText(row, Field::StartedAt)));
}

std::optional<DecimalMark> RowParser::markOf(Field field) const {
    return options_.decimalMark ? options_.decimalMark : column(field).marks.verdictOr(marks_.verdictOr({}));
}

std::string RowParser::valueText(const Row& row, Field field) const {
    const std::size_t index = column(field).index;
    if (index >= row.cells.size())
        return {};
    const std::string cell = narrowed(row.cells[index].text);
    return std::string(meansMissing(trimmed(cell)) ? "" : trimmed(cell));
}

std::string RowParser::text(const Row& row, Field field) const {
    if (column(field).index >= row.cells.size())
        return {};
    const Cell& cell = row.cells[column(field).index];
    if (!cell.quoted && field != Field::Preset && meansMissing(cell.text))
        return {};
    const bool isGuarded = cell.text.size() > 1 && cell.text[0] == '\'' &&
                           kCsvFormulaStarts.find(cell.text[1]) != std::string_view::npos;
    const std::size_t start = isGuarded ? 1 : 0;
    if (cell.text.size() - start > kLongestText)
        throw InputError(localised("{} is longer than the limit of {} bytes", nameOf(field), kLongestText));
    return cell.text.substr(start);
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
        throw InputError(fmt::format("{} {}", nameOf(field), error.what()));
    }
}

std::optional<double> RowParser::seconds(const Row& row, Field field) const {
    return value(row, field, [&](std::string_view cell, std::optional<DecimalMark> mark) {
        return readDuration(cell, mark, column(field).unitsPerSecond);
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
        throw InputError(localised("{} is missing", nameOf(Field::Preset)));
    if (series.player.empty())
        series.player = options_.player.empty() ? kImportedPlayer : options_.player;
    return series;
}

void RowParser::readEnding(const Row& row, const GameInfo& game, ImportedRun& run) const {
    const std::optional<bool> died = flag(row, Field::Died);
    run.outcome = text(row, Field::Outcome);
    if (run.outcome.empty() && !died)
        throw InputError(localised("outcome or died is missing"));
    if (run.outcome.empty())
        run.outcome = *died ? kDeath.name : kCensored.name;

    const std::map<std::string, Outcome>& outcomes = outcomes_.at(game.id);
    const auto known = outcomes.find(keyOf(run.outcome));
    if (known == outcomes.end()) {
        run.died = died.value_or(true);
        run.deathIsAssumed = !died;
        return;
    }
    if (died && *died != known->second.died)
        throw InputError(*died ? localised("outcome {} is not a death, but died is 1", inQuotes(run.outcome))
                               : localised("outcome {} is a death, but died is 0", inQuotes(run.outcome)));
    run.outcome = known->second.name;
    run.died = known->second.died;
}

ImportedRun RowParser::parse(const Row& row) const {
    const GameInfo& game = gameOf(text(row, Field::Game), text(row, Field::Preset), options_).info();

    ImportedRun run;
    run.series = seriesOf(row, game);
    run.duration = required(seconds(row, Field::Duration), Field::Duration);
    readEnding(row, game, run);
    run.uuid = text(row, Field::Uuid);
    run.person = text(row, Field::Person);
    run.seed = whole(row, Field::Seed, std::numeric_limits<std::int64_t>::max());
    run.score = whole(row, Field::Score, kLargestInt);
    run.distance = value(row, Field::Distance, readNumber);
    run.angle = value(row, Field::Angle, readNumber);
    run.speed = value(row, Field::Speed, readNumber);
    run.edited = flag(row, Field::Edited).value_or(false);
    run.hadInput = flag(row, Field::HadInput);
    run.startedAt = value(row, Field::StartedAt, [this](std::string_view cell, std::optional<DecimalMark>) {
        return readDate(cell, options_.dateOrder ? options_.dateOrder : dateOrders_.verdictOr({}));
    });
    // Only an export has playerValues. In any other file, people may well have played one seed twice.
    run.isBot = run.uuid.empty() && run.seed && run.series.player != kHumanPlayer &&
                column(Field::PlayerValues).index != std::string::npos;
    return run;
}

} // namespace feelbench::csv
