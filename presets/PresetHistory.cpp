#include "presets/PresetHistory.h"

#include "presets/Family.h"
#include "presets/PresetLibrary.h"
#include "simcore/base/Hash.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <ranges>

namespace feelbench {
namespace fs = std::filesystem;
namespace chrono = std::chrono;
namespace {

using Time = PresetHistory::Time;

constexpr std::string_view kExampleStamp = "2026-01-31T09-30-00.000Z";

/// ISO 8601, without the colons that Windows forbids in a file's name.
std::string stampOf(Time time) {
    const auto midnight = chrono::floor<chrono::days>(time);
    const chrono::year_month_day date(midnight);
    const chrono::hh_mm_ss clock(time - midnight);
    return fmt::format("{:04}-{:02}-{:02}T{:02}-{:02}-{:02}.{:03}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                       clock.subseconds().count());
}

std::optional<Time> timeIn(std::string_view stamp) {
    if (stamp.size() != kExampleStamp.size())
        return std::nullopt;
    const auto number = [stamp](std::size_t start, std::size_t digits) {
        int value = 0;
        std::from_chars(stamp.data() + start, stamp.data() + start + digits, value);
        return value;
    };
    const Time time = chrono::sys_days(chrono::year(number(0, 4)) / number(5, 2) / number(8, 2)) +
                      chrono::hours(number(11, 2)) + chrono::minutes(number(14, 2)) +
                      chrono::seconds(number(17, 2)) + chrono::milliseconds(number(20, 3));
    return stampOf(time) == stamp ? std::optional(time) : std::nullopt;
}

Time now() {
    return chrono::floor<chrono::milliseconds>(chrono::system_clock::now());
}

Time lastWritten(const fs::path& file) {
    const auto age = fs::file_time_type::clock::now() - fs::last_write_time(file);
    return now() - std::max(chrono::ceil<chrono::milliseconds>(age), chrono::milliseconds::zero());
}

/// Entries keep their order, and their files, even if the clock is put back.
Time afterAll(const std::vector<Time>& dates, Time wanted) {
    return dates.empty() ? wanted : std::max(wanted, dates.back() + chrono::milliseconds(1));
}

} // namespace

PresetHistory::PresetHistory(fs::path presetFile, decltype(PresetKind::parse) parse)
    : presetFile_(std::move(presetFile)), folder_(folderFor(presetFile_)), parse_(std::move(parse)) {}

fs::path PresetHistory::folderFor(const fs::path& presetFile) {
    return presetFile.parent_path() / "history" / presetFile.stem();
}

fs::path PresetHistory::fileFor(Time savedAt, std::string_view extension) const {
    return folder_ / stampOf(savedAt).append(extension);
}

std::vector<Time> PresetHistory::dates(std::vector<std::string>& problems) const {
    std::vector<Time> found;
    for (const fs::path& file : jsonFilesIn(folder_)) {
        if (const auto time = timeIn(textOf(file.stem())))
            found.push_back(*time);
        else
            problems.push_back(
                localised("{}: its name is not a date such as {}", textOf(file), kExampleStamp));
    }
    return found;
}

Preset PresetHistory::presetAt(Time savedAt) const {
    const fs::path file = fileFor(savedAt, ".json");
    std::vector<std::string> unknownKeys;
    return parse_(readTextFile(file, ValuesFile::kMaxBytes), textOf(file), unknownKeys);
}

std::optional<Preset> PresetHistory::tryToParse(std::string_view text) const {
    try {
        std::vector<std::string> unknownKeys;
        return parse_(text, textOf(presetFile_), unknownKeys);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool PresetHistory::holds(Time savedAt, const Preset& preset) const {
    try {
        Preset kept = presetAt(savedAt);
        kept.name = preset.name;
        return formatWhole(kept) == formatWhole(preset);
    } catch (const InputError&) {
        return false;
    }
}

bool PresetHistory::hasOverridesOf(Time savedAt, const Preset& preset) const {
    try {
        const Preset kept = presetAt(savedAt);
        return kept.game == preset.game && kept.notes == preset.notes && haveSameOverrides(kept, preset);
    } catch (const InputError&) {
        return false;
    }
}

std::vector<PresetHistory::Entry> PresetHistory::entries(const GameDescription* game,
                                                         std::vector<std::string>& problems) const {
    std::vector<Entry> all;
    for (const Time savedAt : dates(problems)) {
        try {
            Preset preset = presetAt(savedAt);
            if (preset.game != game)
                throw InputError(localised("{}: it is for another game", textOf(fileFor(savedAt, ".json"))));
            Entry& entry = all.emplace_back(Entry{savedAt, std::move(preset), {}});
            if (std::error_code ignored; fs::exists(fileFor(savedAt, ".txt"), ignored))
                entry.note = trimmed(readTextFile(fileFor(savedAt, ".txt"), 2 * kMaxNoteBytes));
        } catch (const InputError& error) {
            problems.emplace_back(error.what());
        }
    }
    return all;
}

void PresetHistory::record(const Preset& preset) const {
    std::vector<std::string> ignored;
    const std::vector<Time> kept = dates(ignored);
    if (kept.empty() || !holds(kept.back(), preset))
        writeFileAtomically(fileFor(afterAll(kept, now()), ".json"), formatWhole(preset));
}

void PresetHistory::keepVersionOnDisk() const {
    if (std::error_code ignored; !fs::exists(presetFile_, ignored))
        return;
    std::vector<std::string> ignored;
    const std::vector<Time> kept = dates(ignored);
    const std::string text = readTextFile(presetFile_, ValuesFile::kMaxBytes);
    const std::optional<Preset> found = tryToParse(text);
    if (!found) { // such as one with git's conflict markers: no entry, but somebody's work
        const fs::path copy = folder_ / fmt::format("unreadable-{}.txt", toHex(hashText(text)));
        writeFileAtomically(copy, text);
        return;
    }
    if (std::ranges::any_of(std::views::reverse(kept), [&](Time savedAt) { return holds(savedAt, *found); }))
        return;
    const bool onlyParentChanged = found->inherited && !kept.empty() && hasOverridesOf(kept.back(), *found);
    const Time savedAt = afterAll(kept, onlyParentChanged ? now() : lastWritten(presetFile_));
    writeFileAtomically(fileFor(savedAt, ".json"), found->inherited ? formatWhole(*found) : text);
    setNote(savedAt, onlyParentChanged ? translatable("Its parent changed") : translatable("Found on disk"));
}

void PresetHistory::setNote(Time savedAt, std::string_view note) const {
    note = trimmed(note);
    if (note.size() > kMaxNoteBytes)
        throw InputError(localised("the note is longer than the limit of {} bytes", kMaxNoteBytes));
    const fs::path file = fileFor(savedAt, ".txt");
    std::error_code error;
    if (note.empty())
        fs::remove(file, error);
    else
        writeFileAtomically(file, fmt::format("{}\n", note));
    if (error)
        throw std::runtime_error(localised("{}: cannot be deleted: {}", textOf(file), error.message()));
}

} // namespace feelbench
