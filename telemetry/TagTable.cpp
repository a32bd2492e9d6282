#include "telemetry/TagTable.h"

#include "simcore/base/Hash.h"
#include "telemetry/PackedTags.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace feelbench {
namespace {

/// With more sets or values than this, some tag differs from run to run.
constexpr std::size_t kFew = 20'000;

std::uint32_t hashOf(std::string_view text) {
    return static_cast<std::uint32_t>(hashText(text));
}

} // namespace

std::uint32_t TextNumbers::of(std::string_view text) {
    makeRoomFor(texts_.size() + 1);
    return find(text, hashOf(text));
}

std::vector<std::uint32_t> TextNumbers::ofAll(const std::vector<std::string>& texts) {
    constexpr std::size_t kAhead = 16;
    makeRoomFor(texts_.size() + texts.size());
    texts_.reserve(texts_.size() + texts.size());
    std::vector<std::uint32_t> hashes(texts.size());
    std::ranges::transform(texts, hashes.begin(), hashOf);
    std::vector<std::uint32_t> numbers(texts.size());
    for (std::size_t index = 0; index < texts.size(); ++index) {
        if (index + kAhead < texts.size())
            __builtin_prefetch(&slots_[hashes[index + kAhead] & (slots_.size() - 1)]);
        numbers[index] = find(texts[index], hashes[index]);
    }
    return numbers;
}

std::uint32_t TextNumbers::find(std::string_view text, std::uint32_t hash) {
    for (std::size_t at = hash;; ++at) {
        Slot& slot = slots_[at & (slots_.size() - 1)];
        if (slot.number == Tag::kNoValue) {
            slot = {hash, static_cast<std::uint32_t>(texts_.size())};
            texts_.emplace_back(text);
            return slot.number;
        }
        if (slot.hash == hash && texts_[slot.number] == text)
            return slot.number;
    }
}

void TextNumbers::makeRoomFor(std::size_t count) {
    if (2 * count <= slots_.size())
        return;
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(std::bit_ceil(2 * count)))) {
        if (slot.number == Tag::kNoValue)
            continue;
        std::size_t at = slot.hash;
        while (slots_[at & (slots_.size() - 1)].number != Tag::kNoValue)
            ++at;
        slots_[at & (slots_.size() - 1)] = slot;
    }
}

void TagTable::Column::add(std::uint32_t set, std::string_view value) {
    if (values.texts().size() < kFew) {
        assign(set, values.of(value));
    } else {
        waitingValues.emplace_back(value);
        waitingSets.push_back(set);
    }
}

void TagTable::Column::assign(std::uint32_t set, std::uint32_t value) {
    while (valueOfSet.size() <= set)
        valueOfSet.push_back(Tag::kNoValue);
    valueOfSet[set] = value;
}

void TagTable::Column::addAll(const std::vector<std::uint32_t>& sets, const std::vector<std::string>& texts,
                              std::uint32_t offset) {
    const std::vector<std::uint32_t> numbers = values.ofAll(texts);
    for (std::size_t index = 0; index < sets.size(); ++index)
        assign(offset + sets[index], numbers[index]);
}

std::uint32_t TagTable::columnNamed(std::string_view name, std::uint32_t likely) {
    if (likely < columns_.size() && names_.texts()[likely] == name)
        return likely;
    const std::uint32_t column = names_.of(name);
    columns_.resize(names_.texts().size());
    return column;
}

std::uint32_t TagTable::add(std::string_view packed) {
    if (packed.empty())
        return 0;
    if (sets_ < kFew)
        if (const std::uint32_t set = shared_.of(packed) + 1; set <= sets_)
            return set;

    ++sets_;
    TagUnpacker tag(packed);
    for (std::uint32_t column = 0; tag.next(); ++column) {
        column = columnNamed(tag.name(), column);
        columns_[column].add(sets_, tag.value());
    }
    return sets_;
}

std::uint32_t TagTable::absorb(const TagTable& other) {
    for (std::uint32_t index = 0; index < other.columns_.size(); ++index) {
        const Column& theirs = other.columns_[index];
        Column& ours = columns_[columnNamed(other.names_.texts()[index], index)];
        const std::vector<std::uint32_t> renumbered = ours.values.ofAll(theirs.values.texts());
        for (std::uint32_t set = 1; set < theirs.valueOfSet.size(); ++set)
            if (const std::uint32_t value = theirs.valueOfSet[set]; value != Tag::kNoValue)
                ours.assign(sets_ + set, renumbered[value]);
        ours.addAll(theirs.waitingSets, theirs.waitingValues, sets_);
    }
    return std::exchange(sets_, sets_ + other.sets_);
}

std::vector<Tag> TagTable::finish() && {
    std::vector<Tag> tags;
    for (Column& column : columns_) {
        column.addAll(column.waitingSets, column.waitingValues, 0);
        tags.push_back({names_.texts()[tags.size()], std::move(column.values).takeTexts(),
                        std::move(column.valueOfSet)});
    }
    return tags;
}

} // namespace feelbench
