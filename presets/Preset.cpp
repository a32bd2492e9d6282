#include "presets/Preset.h"

#include "presets/Files.h"
#include "presets/ShippedFiles.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

#include <algorithm>

namespace feelbench {
namespace {

constexpr std::string_view kFormat = "feelbench-preset";

template <class Read>
auto readField(const ValuesFile& file, std::string_view name, const std::string& fallback, Read read) {
    const std::string text = file.field(name).value_or(fallback);
    try {
        return read(text);
    } catch (const InputError& error) {
        throw InputError(file.located(name, error.what()));
    }
}

} // namespace

std::string checkedName(std::string_view name) {
    name = trimmed(name);
    if (name.empty())
        throw InputError("a name cannot be empty");
    if (name.size() > kMaxNameBytes)
        throw InputError(
            fmt::format("the name {} is longer than the limit of {} bytes", inQuotes(name), kMaxNameBytes));
    if (std::ranges::any_of(name, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }))
        throw InputError(
            fmt::format("the name {} must be one line, without control characters", inQuotes(name)));
    return std::string(name);
}

Preset parsePreset(std::string_view text, const std::string& source, GameList games,
                   std::vector<std::string>& warnings) {
    const ValuesFile file(text, source, kFormat);
    const Game* game = readField(file, "game", games.front()->info().id,
                                 [games](const std::string& id) { return &findGame(games, trimmed(id)); });
    std::string name = readField(file, "name", textOf(pathFromText(source).stem()), checkedName);
    file.warnOfOtherFields({"game", "name", "notes"}, warnings);
    ValuesFile::Unknown unknown;
    Values values = file.values(game->schema(), unknown, warnings);
    return {game, std::move(name), std::move(values), file.field("notes").value_or(""), std::move(unknown)};
}

Preset readPreset(const std::filesystem::path& file, GameList games, std::vector<std::string>& warnings) {
    return parsePreset(readTextFile(file, ValuesFile::kMaxBytes), textOf(file), games, warnings);
}

std::string formatPreset(const Preset& preset) {
    preset.values.checkRules();
    const std::string name = checkedName(preset.name);
    const std::array<ValuesFile::Field, 3> fields{
        {{"game", preset.game->info().id}, {"name", name}, {"notes", preset.notes}}};
    std::string text = ValuesFile::write(kFormat, fields, preset.values, preset.unknown);
    if (text.size() > ValuesFile::kMaxBytes)
        throw InputError(fmt::format("{} would be larger than the limit of {} KB; shorten its notes",
                                     inQuotes(name), ValuesFile::kMaxBytes / 1024));
    return text;
}

std::vector<Preset> shippedPresets(GameList games) {
    std::vector<Preset> all;
    std::vector<std::string> warnings;
    for (const std::string_view text : shippedPresetFiles())
        all.push_back(parsePreset(text, "a shipped preset", builtInGames(), warnings));

    std::vector<Preset> presets;
    for (const Game* game : games) {
        const std::size_t before = presets.size();
        std::ranges::copy_if(all, std::back_inserter(presets),
                             [game](const Preset& preset) { return preset.game == game; });
        if (presets.size() == before)
            presets.push_back({game, game->info().title, Values(game->schema())});
    }
    return presets;
}

} // namespace feelbench
