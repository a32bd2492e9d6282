#include "app/core/csv/Columns.h"

#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Unicode.h"

#include <algorithm>
#include <set>

namespace feelbench::csv {
namespace {

constexpr std::string_view kTagPrefix = "tag:";

/// Each run holds its tags' names.
constexpr std::size_t kLongestTagName = 256;

class Assigner {
public:
    Assigner(std::span<const std::string> names, const ImportOptions& options)
        : names_(names), options_(options) {}

    Columns assign() && {
        for (const auto& [field, choice] : options_.columns)
            if (const auto column = choice.empty() ? std::nullopt : required(choice))
                taken_.insert(columns_.fields[field] = *column);
        for (const Condition& condition : options_.conditions) {
            if (const auto column = required(condition.column)) {
                Columns::Filter& filter = columns_.filters[*column];
                (condition.isNegated ? filter.unwanted : filter.wanted).push_back(condition.text);
            }
        }
        for (const std::string& choice : options_.dropped)
            drop(choice);
        takeFieldsByName();
        takeUsualColumn(Field::Person, rankAsPerson);
        takeUsualColumn(Field::Duration, rankAsDuration);
        takeTags();
        checkFields();
        checkUnit();
        return std::move(columns_);
    }

private:
    std::optional<std::size_t> find(std::string_view choice) const {
        auto found = std::ranges::find(names_, trimmed(choice));
        if (found == names_.end() && choice.starts_with('#')) {
            const double number = parseNumber(choice.substr(1)).value_or(0);
            if (number >= 1 && number <= static_cast<double>(names_.size()))
                return static_cast<std::size_t>(number) - 1;
        }
        if (found == names_.end())
            found = std::ranges::find(names_, keyOf(choice), keyOf);
        return found == names_.end() ? std::nullopt : std::optional<std::size_t>(found - names_.begin());
    }

    std::optional<std::size_t> required(const std::string& choice) {
        const std::optional<std::size_t> column = find(choice);
        if (!column)
            columns_.problems.push_back({localised("there is no column {}", inQuotes(choice))});
        return column;
    }

    /// With it go all of the same name, and all that is nested in it.
    void drop(const std::string& choice) {
        const std::optional<std::size_t> named = find(choice);
        bool isPresent = false;
        for (std::size_t column = 0; column < names_.size(); ++column) {
            if (column != named && !equalIgnoringCase(names_[column], choice) &&
                !names_[column].starts_with(choice + '.'))
                continue;
            isPresent = true;
            if (taken_.insert(column).second)
                columns_.dropped.push_back(column);
        }
        if (!isPresent)
            columns_.absentDrops.push_back(choice);
    }

    bool isLeftToTheFile(Field field) const {
        return !options_.columns.contains(field) && !options_.values.contains(field);
    }

    void takeFieldsByName() {
        for (std::size_t column = 0; column < names_.size(); ++column) {
            const std::optional<Field> field = fieldOfHeader(names_[column]);
            const bool isSecondPlace =
                field >= Field::X && columns_.has(*field); // version 0.1.0 took such a log
            if (!field || isSecondPlace || !isLeftToTheFile(*field) || !taken_.insert(column).second)
                continue;
            if (const auto [first, isNew] = columns_.fields.emplace(*field, column); !isNew)
                columns_.problems.push_back({localised("columns #{} and #{} could both be {}",
                                                       first->second + 1, column + 1, nameOf(*field)),
                                             fmt::format("--column {}=#{}", nameOf(*field), column + 1)});
        }
    }

    void takeUsualColumn(Field field, std::optional<int> (*rankOf)(std::string_view)) {
        if (columns_.has(field) || !isLeftToTheFile(field))
            return;
        std::set<std::pair<int, std::size_t>> candidates;
        for (std::size_t column = 0; column < names_.size(); ++column)
            if (const auto rank = rankOf(names_[column]); rank && !taken_.contains(column))
                candidates.emplace(*rank, column);
        if (!candidates.empty())
            taken_.insert(columns_.fields[field] = candidates.begin()->second);
    }

    void takeTags() {
        const bool hasRowNames =
            names_.size() > 1 && names_[0].empty() && !names_[1].empty(); // R's, or pandas's
        std::set<std::string> used;
        for (std::size_t column = hasRowNames ? 1 : 0; column < names_.size(); ++column) {
            std::string_view header = unguarded(names_[column]);
            if (taken_.contains(column) || (columns_.isExport() && header == "id"))
                continue;
            header.remove_prefix(header.starts_with(kTagPrefix) ? kTagPrefix.size() : 0);
            std::string name(trimmed(header));
            while (name.empty() || !used.insert(name).second)
                name += fmt::format("#{}", column + 1);
            if (name.size() <= kLongestTagName)
                columns_.tags.push_back({column, std::move(name)});
            else
                columns_.warnings.push_back(
                    {localised("column #{} is left out, since its name is longer than the limit of {} bytes",
                               column + 1, kLongestTagName)});
        }
    }

    void checkFields() {
        const auto isGiven = [this](Field field) {
            const auto choice = options_.columns.find(field);
            return columns_.has(field) || options_.values.contains(field) ||
                   (choice != options_.columns.end() && !choice->second.empty());
        };
        const auto need = [this](Field field, const char* flags) {
            columns_.problems.push_back({localised("a column for {} is needed", nameOf(field)), flags});
        };
        if (!isGiven(Field::Preset))
            need(Field::Preset, "--column preset=HEADER, or --value preset=NAME for all rows");
        const bool hasEnding = isGiven(Field::Outcome) || isGiven(Field::Died);
        if (isGiven(Field::Duration) && !hasEnding)
            columns_.problems.push_back({localised("a column for outcome or died is needed; if every run "
                                                   "ended, give died the value 1 for every row"),
                                         "--column died=HEADER, or --value died=1"});
        if (!options_.diedWhen.empty() && !hasEnding)
            need(Field::Died, "--column died=HEADER");
        if (isGiven(Field::Duration) || options_.columns.contains(Field::Duration))
            return;
        if (isGiven(Field::Score))
            columns_.warnings.push_back(
                {localised("there is no column for duration, so the runs have only scores"),
                 "--column duration=HEADER"});
        else
            need(Field::Duration, "--column duration=HEADER; or --column score=HEADER; or --column duration= "
                                  "for a log with neither");
    }

    void checkUnit() {
        if (!columns_.has(Field::Duration) || options_.durationUnit)
            return;
        if (const std::string& header = names_[columns_.fields.at(Field::Duration)]; namesOtherUnit(header))
            columns_.warnings.push_back(
                {localised("{} is read as seconds, but seems to have another unit", inQuotes(header)),
                 "--unit ms, s, min or h"});
    }

    std::span<const std::string> names_;
    const ImportOptions& options_;
    Columns columns_;
    std::set<std::size_t> taken_;
};

} // namespace

bool Columns::passesFilters(const Row& row) const {
    return std::ranges::all_of(filters, [&row](const auto& entry) {
        const auto& [column, filter] = entry;
        const std::string_view cell = row.textAt(column);
        return (filter.wanted.empty() || isAmong(cell, filter.wanted)) && !isAmong(cell, filter.unwanted);
    });
}

std::span<const Columns::Tag> Columns::tagsWithin(const Row& row) const {
    return {tags.begin(), std::ranges::lower_bound(tags, row.cells.size(), {}, &Tag::column)};
}

Columns assignColumns(std::span<const std::string> names, const ImportOptions& options) {
    return Assigner(names, options).assign();
}

std::string choiceOf(std::span<const std::string> names, std::size_t column) {
    const std::string& name = names[column];
    const bool isPlain = !name.empty() && trimmed(name) == name && std::ranges::count(names, name) == 1;
    return isPlain ? name : fmt::format("#{}", column + 1);
}

std::string headerOfTag(const std::string& name) {
    const bool needsPrefix =
        fieldOfHeader(name) || equalIgnoringCase(name, "id") || name.starts_with(kTagPrefix);
    return needsPrefix ? std::string(kTagPrefix) + name : name;
}

bool isAmong(std::string_view cell, std::span<const std::string> texts) {
    if (texts.empty())
        return false;
    // Only "2.0" is taken for 2: a build 1.10 is not 1.1, and a long id is not its nearest double.
    const auto plain = [](std::string_view text) {
        std::string key = folded(text);
        const bool isWhole = key.ends_with(".0") && key.find_first_not_of("-0123456789") == key.size() - 2;
        return isWhole ? key.substr(0, key.size() - 2) : key;
    };
    return std::ranges::count(texts, plain(cell), plain) > 0;
}

} // namespace feelbench::csv
