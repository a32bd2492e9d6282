#include "balance/compare/Tags.h"

#include "simcore/base/Text.h"
#include "simcore/files/Unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace feelbench {
namespace {

constexpr std::size_t kMostSegments = 12;
constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

std::string listOfFirst(std::span<const std::string> names) {
    constexpr std::size_t kMost = 20;
    return fmt::format("{}{}", joined(names.first(std::min(names.size(), kMost)), ", "),
                       names.size() > kMost ? ", …" : "");
}

/// NaN for the usual spellings of a missing value, and nothing for other text.
std::optional<double> numberIn(std::string_view text) {
    if (const std::optional<double> number = parseNumber(text))
        return number;
    static const std::map<std::string, double> kWords{
        {"true", 1},       {"yes", 1},         {"y", 1},           {"t", 1},
        {"是", 1},         {"false", 0},       {"no", 0},          {"n", 0},
        {"f", 0},          {"否", 0},          {"na", kMissing},   {"n/a", kMissing},
        {"nan", kMissing}, {"null", kMissing}, {"none", kMissing}, {"-", kMissing}};
    const auto word = kWords.find(folded(text));
    return word == kWords.end() ? std::nullopt : std::optional(word->second);
}

/// It stops at the first value that is no number.
std::vector<double> numbersIn(std::span<const std::string> values) {
    std::vector<double> numbers;
    for (const std::string& value : values) {
        const std::optional<double> number = numberIn(value);
        if (!number)
            break;
        numbers.push_back(*number);
    }
    return numbers;
}

/// Segments' names, and the segment of each of a tag's values.
struct Grouping {
    std::vector<std::string> names;
    std::vector<std::uint32_t> ofValue;
};

/// Equal numbers stay together, so there may be fewer than four.
Grouping byQuarter(std::span<const double> numbers, std::span<const std::int64_t> runs) {
    std::vector<std::uint32_t> order;
    std::int64_t all = 0;
    for (std::uint32_t value = 0; value < numbers.size(); ++value) {
        if (runs[value] > 0 && !std::isnan(numbers[value])) {
            order.push_back(value);
            all += runs[value];
        }
    }
    std::ranges::sort(order, {}, [numbers](std::uint32_t value) { return numbers[value]; });
    Grouping grouping{{}, std::vector(numbers.size(), Tag::kNoValue)};
    std::vector<Range> spans;
    std::int64_t before = 0;
    std::int64_t quarter = -1;
    for (const std::uint32_t value : order) {
        if (spans.empty() || (4 * before / all > quarter && numbers[value] > spans.back().max)) {
            quarter = 4 * before / all;
            spans.push_back({numbers[value]});
        }
        spans.back().max = numbers[value];
        grouping.ofValue[value] = static_cast<std::uint32_t>(spans.size() - 1);
        before += runs[value];
    }
    for (const auto& [least, most] : spans)
        grouping.names.push_back(least == most ? fmt::to_string(least) : localised("{} to {}", least, most));
    return grouping;
}

/// In the order of the numbers, if there are any, or else of the alphabet.
Grouping byValue(const Tag& tag, std::span<const double> numbers, std::span<const std::int64_t> runs) {
    struct Spellings {
        std::string key;
        std::vector<std::uint32_t> values{};
        std::int64_t runs = 0;
    };
    std::vector<Spellings> kinds;
    std::unordered_map<std::string, std::size_t> kindOfKey;
    for (std::uint32_t value = 0; value < tag.values.size(); ++value) {
        if (runs[value] == 0)
            continue;
        const auto [entry, isNew] = kindOfKey.try_emplace(folded(tag.values[value]), kinds.size());
        Spellings& kind = isNew ? kinds.emplace_back(Spellings{entry->first}) : kinds[entry->second];
        kind.values.push_back(value);
        kind.runs += runs[value];
    }
    const std::size_t kept = kinds.size() > kMostSegments ? kMostSegments - 1 : kinds.size();
    std::ranges::stable_sort(kinds, std::greater(), &Spellings::runs);
    std::ranges::sort(std::span(kinds).first(kept), {}, [numbers](const Spellings& kind) {
        const double number = numbers.empty() ? 0 : numbers[kind.values[0]];
        return std::pair(std::isnan(number) ? std::numeric_limits<double>::max() : number,
                         std::string_view(kind.key));
    });

    Grouping grouping{{}, std::vector(tag.values.size(), Tag::kNoValue)};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        if (kind <= kept)
            grouping.names.push_back(kind < kept ? tag.values[kinds[kind].values[0]]
                                                 : localised("any of {} others", kinds.size() - kept));
        for (const std::uint32_t value : kinds[kind].values)
            grouping.ofValue[value] = static_cast<std::uint32_t>(grouping.names.size() - 1);
    }
    return grouping;
}

RunMetric metricOf(const Tag& tag) {
    const std::vector<double> numbers = numbersIn(tag.values);
    if (numbers.size() < tag.values.size())
        throw TagError(localised("the tag {} cannot be a metric: its value {} is not a number, yes or no",
                                 inQuotes(tag.name), inQuotes(tag.values[numbers.size()])));
    std::vector<double> ofSet(tag.valueOfSet.size());
    std::ranges::transform(tag.valueOfSet, ofSet.begin(), [&](std::uint32_t value) {
        return value == Tag::kNoValue ? kMissing : numbers[value];
    });
    return {tag.name,
            [ofSet = std::move(ofSet)](const RunSample& run) {
                return run.tagSet < ofSet.size() ? ofSet[run.tagSet] : kMissing;
            },
            std::ranges::all_of(numbers, [](double one) { return one == 0 || one == 1 || std::isnan(one); })};
}

} // namespace

const Tag& findTag(std::span<const Tag> tags, std::string_view name) {
    if (const Tag* tag = lookUp(tags, name, &Tag::name))
        return *tag;
    std::vector<std::string> names(tags.size());
    std::ranges::transform(tags, names.begin(), &Tag::name);
    throw TagError(tags.empty() ? localised("these runs have no tag {}, nor any other", inQuotes(name))
                                : localised("these runs have no tag {}. They have: {}", inQuotes(name),
                                            listOfFirst(names)));
}

std::vector<bool> valuesAmong(const Tag& tag, std::span<const std::string> wanted) {
    std::vector<bool> isWanted(tag.values.size());
    for (const std::string& text : wanted) {
        const std::string key = folded(text);
        bool isFound = false;
        for (std::size_t value = 0; value < tag.values.size(); ++value)
            if (folded(tag.values[value]) == key)
                isWanted[value] = isFound = true;
        if (!isFound)
            throw TagError(localised("the tag {} is never {}. Its values are: {}", inQuotes(tag.name),
                                     inQuotes(text), listOfFirst(tag.values)));
    }
    return isWanted;
}

Tag inSegments(const Tag& tag, std::span<const RunGroup> groups) {
    std::vector<std::int64_t> runs(tag.values.size());
    for (const RunGroup& group : groups)
        if (group.role == RunGroup::Role::Compared)
            for (const RunSample& run : group.runs)
                if (const std::uint32_t value = tag.valueOf(run); value != Tag::kNoValue)
                    ++runs[value];
    std::vector<double> numbers = numbersIn(tag.values);
    if (numbers.size() < tag.values.size())
        numbers.clear();
    Grouping grouping =
        numbers.size() > kMostSegments ? byQuarter(numbers, runs) : byValue(tag, numbers, runs);

    Tag segments{tag.name, std::move(grouping.names), tag.valueOfSet};
    for (std::uint32_t& value : segments.valueOfSet)
        value = value == Tag::kNoValue ? value : grouping.ofValue[value];
    return segments;
}

RunMetric findMetric(const Selection& selection, std::string_view name) {
    if (const Tag* tag = lookUp(selection.tags, name, &Tag::name))
        return metricOf(*tag);
    for (const auto& [field, member] :
         {std::pair("score", &RunSample::score), std::pair("distance", &RunSample::distance),
          std::pair("speed", &RunSample::speed)})
        if (equalIgnoringCase(name, field))
            return {field, [number = member](const RunSample& run) { return run.*number; }};
    if (equalIgnoringCase(name, "died"))
        return {"died", [](const RunSample& run) { return run.died ? 1 : 0; }, true};

    std::vector<std::string> names = metricTags(selection.tags);
    names.insert(names.begin(), {"duration", "score", "distance", "speed", "died"});
    throw TagError(localised("there is no metric {}. There are: {}", inQuotes(name), listOfFirst(names)));
}

std::vector<std::string> metricTags(std::span<const Tag> tags) {
    constexpr std::size_t kEnoughToTell = 100;
    std::vector<std::string> names;
    for (const Tag& tag : tags) {
        const auto first = std::span(tag.values).first(std::min(tag.values.size(), kEnoughToTell));
        if (numbersIn(first).size() == first.size())
            names.push_back(tag.name);
    }
    return names;
}

} // namespace feelbench
