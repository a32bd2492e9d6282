#include "presets/Preset.h"

#include "presets/ShippedFiles.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "simcore/players/Bot.h"

#include <algorithm>

namespace feelbench {
namespace {

constexpr std::string_view kFormat = "feelbench-preset";
constexpr std::string_view kPlayerFormat = "feelbench-player";

template <class Read>
auto readField(const ValuesFile& file, std::string_view name, const std::string& fallback, Read read) {
    const std::string text = file.field(name).value_or(fallback);
    try {
        return read(text);
    } catch (const InputError& error) {
        throw InputError(file.located(name, error.what()));
    }
}

std::string checkedPlayerName(std::string_view text) {
    std::string name = checkedName(text);
    if (equalIgnoringCase(name, "idle") || equalIgnoringCase(name, "human"))
        throw InputError(
            localised(R"(a player cannot be called {}: "idle" and "human" are reserved)", inQuotes(name)));
    return name;
}

Preset presetIn(const ValuesFile& file, const GameDescription* game, std::string name,
                std::vector<std::string>& warnings) {
    ValuesFile::Unknown unknown;
    Values values = file.values(game ? game->schema() : playerSchema(), unknown, warnings);
    return {game, std::move(name), std::move(values), file.field("notes").value_or(""), std::move(unknown)};
}

std::optional<unity::ProjectLink> projectIn(const ValuesFile& file) {
    const std::optional<std::string> json = file.json("unity");
    try {
        return json ? std::optional(unity::projectLinkFrom(*json)) : std::nullopt;
    } catch (const InputError& error) {
        throw InputError(file.located("unity", error.what()));
    }
}

Preset parsePlayer(std::string_view text, const std::string& source, std::vector<std::string>& warnings) {
    const ValuesFile file(text, source, kPlayerFormat);
    std::string name = readField(file, "name", textOf(pathFromText(source).stem()), checkedPlayerName);
    file.warnOfOtherFields({"name", "notes"}, warnings);
    return presetIn(file, nullptr, std::move(name), warnings);
}

} // namespace

std::string checkedName(std::string_view name) {
    name = trimmed(name);
    if (name.empty())
        throw InputError(localised("a name cannot be empty"));
    if (name.size() > kMaxNameBytes)
        throw InputError(
            localised("the name {} is longer than the limit of {} bytes", inQuotes(name), kMaxNameBytes));
    if (std::ranges::any_of(name, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }))
        throw InputError(
            localised("the name {} must be one line, without control characters", inQuotes(name)));
    return std::string(name);
}

Preset parsePreset(std::string_view text, const std::string& source, GameList games,
                   std::vector<std::string>& warnings) {
    const ValuesFile file(text, source, kFormat);
    const GameDescription* game =
        readField(file, "game", games.front()->info().id,
                  [games](const std::string& id) { return &findGame(games, trimmed(id)); });
    std::string name = readField(file, "name", textOf(pathFromText(source).stem()), checkedName);
    file.warnOfOtherFields({"game", "name", "notes", "unity"}, warnings);
    Preset preset = presetIn(file, game, std::move(name), warnings);
    preset.project = projectIn(file);
    return preset;
}

std::string formatPreset(const Preset& preset) {
    preset.values.checkRules();
    const std::string name = preset.game ? checkedName(preset.name) : checkedPlayerName(preset.name);
    std::vector<ValuesFile::Field> fields{{"name", name}, {"notes", preset.notes}};
    if (preset.game)
        fields.emplace(fields.begin(), "game", preset.game->info().id);
    const std::string project = preset.project ? toJson(*preset.project) : "";
    std::vector<ValuesFile::Field> appendices;
    if (preset.project)
        appendices.emplace_back("unity", project);
    std::string text = ValuesFile::write(preset.game ? kFormat : kPlayerFormat, fields, preset.values,
                                         preset.unknown, appendices);
    if (text.size() > ValuesFile::kMaxBytes)
        throw InputError(localised("{} would be larger than the limit of {} KB; shorten its notes",
                                   inQuotes(name), ValuesFile::kMaxBytes / 1024));
    return text;
}

std::vector<Preset> shippedPresets(GameList games) {
    std::vector<Preset> all;
    std::vector<std::string> warnings;
    for (const std::string_view text : shippedPresetFiles())
        all.push_back(parsePreset(text, "a shipped preset", builtInGames(), warnings));

    std::vector<Preset> presets;
    for (const GameDescription* game : games) {
        const std::size_t before = presets.size();
        std::ranges::copy_if(all, std::back_inserter(presets),
                             [game](const Preset& preset) { return preset.game == game; });
        if (presets.size() == before)
            presets.push_back({game, game->info().title, Values(game->schema())});
    }
    return presets;
}

Preset PresetKind::read(const std::filesystem::path& file, std::vector<std::string>& warnings) const {
    return parse(readTextFile(file, ValuesFile::kMaxBytes), textOf(file), warnings);
}

PresetKind gamePresets(GameList games) {
    return {shippedPresets(games),
            [games = std::vector(games.begin(), games.end())](
                std::string_view text, const std::string& source, std::vector<std::string>& warnings) {
                return parsePreset(text, source, games, warnings);
            },
            translatable("preset")};
}

PresetKind playerPresets() {
    PresetKind players{{}, parsePlayer, translatable("player")};
    for (const Bot& bot : humanLikeBots())
        players.shipped.push_back({nullptr, bot.name, bot.values.value()});
    return players;
}

} // namespace feelbench
