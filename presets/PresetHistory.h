#pragma once

#include "presets/Preset.h"

#include <chrono>

namespace feelbench {

/// The saved versions of one preset file. Those of "fast.json" are preset files in "history/fast/" beside
/// it, each named after its date, so two people's histories merge in git without a conflict.
class PresetHistory {
public:
    using Time = std::chrono::sys_time<std::chrono::milliseconds>;

    struct Entry {
        Time savedAt;
        Preset preset; ///< Under the name that it had then.
        std::string note;
    };

    static constexpr std::size_t kMaxNoteBytes = 2048;

    PresetHistory(std::filesystem::path presetFile, decltype(PresetKind::parse) parse);

    static std::filesystem::path folderFor(const std::filesystem::path& presetFile);

    /// Those for `game`, oldest first. Any other entry, or a damaged one, is added to `problems`.
    std::vector<Entry> entries(const GameDescription* game, std::vector<std::string>& problems) const;

    /// Adds an entry, unless the latest has the same content.
    void record(const Preset& preset) const;

    /// Adds what the preset's file holds now, unless some entry has that content.
    void keepVersionOnDisk() const;

    /// An empty note removes it.
    void setNote(Time savedAt, std::string_view note) const;

private:
    std::filesystem::path fileFor(Time savedAt, std::string_view extension) const;
    std::vector<Time> dates(std::vector<std::string>& problems) const;
    std::optional<Preset> tryToParse(std::string_view text) const;
    Preset presetAt(Time savedAt) const;
    bool holds(Time savedAt, const Preset& preset) const;
    bool hasOverridesOf(Time savedAt, const Preset& preset) const;

    std::filesystem::path presetFile_;
    std::filesystem::path folder_;
    decltype(PresetKind::parse) parse_;
};

} // namespace feelbench
