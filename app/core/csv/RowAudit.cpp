#include "app/core/csv/RowAudit.h"

#include "simcore/base/Hash.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

namespace feelbench::csv {
namespace {

constexpr std::size_t kMostOutcomesListed = 20;

/// Whether the cell and the one before it could be the halves of 41,5.
bool couldEndANumber(const Row& row, std::size_t column) {
    const auto isBare = [&row](std::size_t index, std::string_view letters) {
        const Cell& cell = row.cells[index];
        return !cell.quoted && !cell.text.empty() &&
               cell.text.find_first_not_of(letters) == std::string::npos;
    };
    return isBare(column - 1, "-:0123456789") && isBare(column, ".0123456789");
}

} // namespace

RowAudit::RowAudit(const Layout& layout, const Columns& columns, const ImportOptions& options)
    : layout_(layout), columns_(columns), options_(options), unseenDeaths_(options.diedWhen),
      unseenNotDeaths_(options.notDeaths) {}

std::string_view RowAudit::cellOf(const Row& row, Field field) const {
    return columns_.has(field) ? row.textAt(columns_.fields.at(field)) : "";
}

void RowAudit::check(const Row& row, const ImportedRun& run) {
    if (!run.uuid.empty())
        checkUuid(row, run);
    if (layout_.body.delimiter() == ',' && !layout_.header.cells.empty())
        checkCommas(row);

    ++runs_;
    runsWithoutPerson_ += run.person.empty() ? 1 : 0;
    if (run.deathIsAssumed && assumedDeaths_.size() < kMostOutcomesListed)
        assumedDeaths_.insert(inQuotes(run.outcome));
    const auto cross = [&](std::vector<std::string>& unseen, Field field) {
        std::erase_if(unseen, [&](const std::string& text) {
            return isAmong(cellOf(row, field), {&text, 1});
        });
    };
    cross(unseenDeaths_, columns_.has(Field::Died) ? Field::Died : Field::Outcome);
    cross(unseenNotDeaths_, Field::Outcome);
    for (const Columns::Tag& tag : columns_.tagsWithin(row))
        if (tagValueOf(row, tag).size() > kLongestText)
            firstLongValues_.try_emplace(tag.name, row.line);
}

/// A logger may send a run twice, but then it says the same of it.
void RowAudit::checkUuid(const Row& row, const ImportedRun& run) {
    std::uint64_t result =
        hashValue(std::array{run.duration.value_or(-1), run.score.value_or(0), run.died ? 1.0 : 0.0});
    for (const std::string_view text :
         {std::string_view(run.series.preset), std::string_view(run.person), std::string_view(run.outcome)})
        result = hashText(text, result);
    if (!run.duration) // then its tags may be all that it says
        for (const Columns::Tag& tag : columns_.tagsWithin(row))
            result = hashText(row.textAt(tag.column), result);
    const FirstWithUuid& first =
        uuids_.try_emplace(hashText(run.uuid), FirstWithUuid{row.line, result}).first->second;
    if (first.result != result)
        throw ProblemError(
            {localised("another run, on line {}, has the uuid {} too, so that column does not identify runs",
                       first.line, inQuotes(run.uuid)),
             "--column uuid= leaves it out; add --column person=uuid if it names people", true});
}

/// A decimal comma without quotes makes a cell too many, which can hide in a column that is otherwise empty.
void RowAudit::checkCommas(const Row& row) {
    const std::vector<std::string>& names = layout_.names;
    for (const Columns::Tag& tag : columns_.tagsWithin(row))
        if (tag.column > 0 && names[tag.column].empty() && couldEndANumber(row, tag.column))
            throw ProblemError(
                {localised("column #{} has no name, so {} may be one number; a decimal comma needs quotes",
                           tag.column + 1,
                           inQuotes(row.cells[tag.column - 1].text + ',' + row.cells[tag.column].text)),
                 fmt::format("--drop '#{}' if it is two", tag.column + 1)});

    hasExactRow_ = hasExactRow_ || row.cells.size() == names.size();
    if (row.cells.size() > names.size())
        for (std::size_t column = 1; column < names.size() && !firstWideLine_; ++column)
            if (couldEndANumber(row, column))
                firstWideLine_ = row.line;
}

std::optional<Problem> RowAudit::warningOnPeople() const {
    if (runsWithoutPerson_ == 0 || columns_.isExport())
        return std::nullopt;
    if (columns_.has(Field::Person))
        return Problem{localised("there is no person in {}, so each counts as another person's",
                                 counted(runsWithoutPerson_, "run"))};
    if (options_.columns.contains(Field::Person))
        return std::nullopt;
    if (!columns_.has(Field::Player))
        return Problem{
            localised("people are unknown, so each run counts as another person's, and a verdict may be "
                      "too sure"),
            "--column person=HEADER"};
    const std::string header = choiceOf(layout_.names, columns_.fields.at(Field::Player));
    return Problem{
        localised("people are unknown. {} is read as a kind of player, such as a bot, and kinds are never "
                  "pooled; if it names people, choose it for person",
                  inQuotes(header)),
        "--column person=" + header};
}

std::vector<Problem> RowAudit::warnings() const {
    std::vector<Problem> warnings;
    if (!assumedDeaths_.empty())
        warnings.push_back(
            {localised("outcomes that the game does not have count as deaths: {}. Name any that is not one",
                       joined(assumedDeaths_)),
             "--not-death OUTCOME"});
    if (firstWideLine_ && hasExactRow_)
        warnings.push_back({localised("line {} has more cells than the header; a decimal comma needs quotes",
                                      *firstWideLine_)});
    for (const auto* unseen : {&unseenDeaths_, &unseenNotDeaths_})
        for (const std::string& text : *unseen)
            if (runs_ > 0)
                warnings.push_back({localised("no run ends with {}", inQuotes(text))});
    for (const auto& [name, line] : firstLongValues_)
        warnings.push_back({localised(
            "values of {} that are longer than the limit of {} bytes are left out, from line {} on",
            inQuotes(name), kLongestText, line)});
    if (const auto warning = warningOnPeople())
        warnings.push_back(*warning);
    return warnings;
}

} // namespace feelbench::csv
