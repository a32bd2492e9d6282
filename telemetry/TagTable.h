#pragma once

#include "simcore/run/Tag.h"

#include <string_view>

namespace feelbench {

/// Numbers texts from 0, in the order in which they first come. With a million of them, it is several times
/// quicker than std::unordered_map.
class TextNumbers {
public:
    std::uint32_t of(std::string_view text);

    /// The same for many. Their slots are fetched ahead, since waiting for memory would take most of the
    /// time.
    std::vector<std::uint32_t> ofAll(const std::vector<std::string>& texts);

    const std::vector<std::string>& texts() const { return texts_; }
    std::vector<std::string> takeTexts() && { return std::move(texts_); }

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t number = Tag::kNoValue;
    };

    std::uint32_t find(std::string_view text, std::uint32_t hash);
    void makeRoomFor(std::size_t count);

    std::vector<Slot> slots_; ///< A power of two, and at most half full.
    std::vector<std::string> texts_;
};

/// Turns the tags of runs, as they are stored, into a `Tag` for each name.
class TagTable {
public:
    /// Returns the run's `tagSet`.
    std::uint32_t add(std::string_view packed);

    /// Takes in the sets of another table, after the last `add`. Returns what to add to their numbers but 0.
    std::uint32_t absorb(const TagTable& other);

    std::vector<Tag> finish() &&;

private:
    struct Column {
        TextNumbers values;
        std::vector<std::uint32_t> valueOfSet;

        /// Once there are many values, the rest wait to be numbered all at once.
        std::vector<std::string> waitingValues;
        std::vector<std::uint32_t> waitingSets;

        void add(std::uint32_t set, std::string_view value);
        void addAll(const std::vector<std::uint32_t>& sets, const std::vector<std::string>& texts,
                    std::uint32_t offset);
        void assign(std::uint32_t set, std::uint32_t value);
    };

    std::uint32_t columnNamed(std::string_view name, std::uint32_t likely);

    TextNumbers shared_; ///< The first sets, packed.
    TextNumbers names_;
    std::vector<Column> columns_;
    std::uint32_t sets_ = 0;
};

} // namespace feelbench
