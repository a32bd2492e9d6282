#include "telemetry/TagTable.h"

#include "simcore/base/Hash.h"
#include "telemetry/PackedTags.h"

#include <utility>

namespace feelbench {

std::uint32_t TextNumbers::of(std::string_view text) {
    const auto hash = static_cast<std::uint32_t>(hashText(text));
    for (std::size_t at = hash;; ++at) {
        Slot& slot = slots_[at & (slots_.size() - 1)];
        if (slot.number == Tag::kNoValue) {
            slot = {hash, static_cast<std::uint32_t>(texts_.size())};
            break;
        }
        if (slot.hash == hash && texts_[slot.number] == text)
            return slot.number;
    }
    texts_.emplace_back(text);
    if (2 * texts_.size() > slots_.size())
        grow();
    return static_cast<std::uint32_t>(texts_.size() - 1);
}

void TextNumbers::grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.number == Tag::kNoValue)
            continue;
        std::size_t at = slot.hash;
        while (slots_[at & (slots_.size() - 1)].number != Tag::kNoValue)
            ++at;
        slots_[at & (slots_.size() - 1)] = slot;
    }
}

void TagTable::Column::assign(std::uint32_t set, std::uint32_t value) {
    valueOfSet.resize(set, Tag::kNoValue);
    valueOfSet.push_back(value);
}

std::uint32_t TagTable::columnNamed(std::string_view name, std::uint32_t likely) {
    if (likely < columns_.size() && names_.texts()[likely] == name)
        return likely;
    const std::uint32_t column = names_.of(name);
    columns_.resize(names_.texts().size());
    return column;
}

std::uint32_t TagTable::add(std::string_view packed) {
    // With more sets than this, some tag differs from run to run, and looking for a set to share is in vain.
    constexpr std::uint32_t kMostShared = 20'000;
    if (packed.empty())
        return 0;
    if (sets_ < kMostShared)
        if (const std::uint32_t set = shared_.of(packed) + 1; set <= sets_)
            return set;

    ++sets_;
    TagUnpacker tag(packed);
    for (std::uint32_t column = 0; tag.next(); ++column) {
        column = columnNamed(tag.name(), column);
        columns_[column].assign(sets_, columns_[column].values.of(tag.value()));
    }
    return sets_;
}

std::uint32_t TagTable::absorb(const TagTable& other) {
    for (std::uint32_t index = 0; index < other.columns_.size(); ++index) {
        const Column& theirs = other.columns_[index];
        Column& ours = columns_[columnNamed(other.names_.texts()[index], index)];
        std::vector<std::uint32_t> renumbered;
        for (const std::string& value : theirs.values.texts())
            renumbered.push_back(ours.values.of(value));
        for (std::uint32_t set = 1; set < theirs.valueOfSet.size(); ++set)
            if (const std::uint32_t value = theirs.valueOfSet[set]; value != Tag::kNoValue)
                ours.assign(sets_ + set, renumbered[value]);
    }
    return std::exchange(sets_, sets_ + other.sets_);
}

std::vector<Tag> TagTable::finish() && {
    std::vector<Tag> tags;
    for (Column& column : columns_)
        tags.push_back({names_.texts()[tags.size()], std::move(column.values).takeTexts(),
                        std::move(column.valueOfSet)});
    return tags;
}

} // namespace feelbench
