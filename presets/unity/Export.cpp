#include "presets/unity/Export.h"

#include "presets/Files.h"
#include "presets/Unicode.h"
#include "presets/unity/BalanceClass.h"
#include "simcore/base/Colour.h"
#include "simcore/base/Hash.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

namespace feelbench::unity {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kMaxExistingBytes = 4 * 1024 * 1024;

constexpr std::string_view kScriptImporter = "MonoImporter:\n"
                                             "  externalObjects: {}\n"
                                             "  serializedVersion: 2\n"
                                             "  defaultReferences: []\n"
                                             "  executionOrder: 0\n"
                                             "  icon: {instanceID: 0}\n";

constexpr std::string_view kAssetImporter = "NativeFormatImporter:\n"
                                            "  externalObjects: {}\n"
                                            "  mainObjectFileID: 11400000\n";

/// With the line ends that Unity writes, whatever git made of them.
std::optional<std::string> existingText(const fs::path& file) {
    std::error_code ignored;
    if (!fs::exists(file, ignored))
        return std::nullopt;
    std::string text = readTextFile(file, kMaxExistingBytes);
    std::erase(text, '\r');
    return text;
}

std::string guidIn(const ExportFile& meta) {
    constexpr std::string_view kKey = "guid:";
    const std::size_t key = meta.text.find(kKey);
    const std::string_view rest =
        key == std::string::npos ? "" : std::string_view(meta.text).substr(key + kKey.size());
    const std::string_view guid = trimmed(rest.substr(0, rest.find('\n')));
    if (guid.empty())
        throw InputError(
            fmt::format("{}: it has no guid line; restore the file, or delete it", textOf(meta.path)));
    return std::string(guid);
}

/// `identity` makes the GUID, so the same export gives the same one on every machine.
ExportFile metaFile(fs::path file, std::string_view identity, std::string_view importer) {
    if (auto text = existingText(file))
        return {std::move(file), std::move(*text), true};
    return {std::move(file),
            fmt::format("fileFormatVersion: 2\nguid: {}{}\n{}  userData: \n  assetBundleName: \n"
                        "  assetBundleVariant: \n",
                        toHex(hashText(identity, 1)), toHex(hashText(identity, 2)), importer)};
}

/// Only a file of ours contains all of the `marks`.
ExportFile generatedFile(fs::path file, std::string text, std::initializer_list<std::string_view> marks) {
    const std::optional<std::string> existing = existingText(file);
    const bool unchanged = existing == text;
    const auto isMissing = [&existing](std::string_view mark) {
        return existing->find(mark) == std::string::npos;
    };
    return {std::move(file), std::move(text), unchanged, existing && std::ranges::any_of(marks, isMissing)};
}

std::string scalarOf(const Param& param, double value) {
    if (param.type != ParamType::Colour)
        return fmt::format("{}", value); // a bool is 0 or 1, and an enum is its index
    const Colour colour = Colour::fromRgb(static_cast<std::uint32_t>(value));
    const auto level = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    return fmt::format("{{r: {}, g: {}, b: {}, a: 1}}", level(colour.r), level(colour.g), level(colour.b));
}

std::string assetText(const Preset& preset, std::string_view scriptGuid) {
    std::string text = fmt::format("%YAML 1.1\n"
                                   "%TAG !u! tag:unity3d.com,2011:\n"
                                   "--- !u!114 &11400000\n"
                                   "MonoBehaviour:\n"
                                   "  m_ObjectHideFlags: 0\n"
                                   "  m_CorrespondingSourceObject: {{fileID: 0}}\n"
                                   "  m_PrefabInstance: {{fileID: 0}}\n"
                                   "  m_PrefabAsset: {{fileID: 0}}\n"
                                   "  m_GameObject: {{fileID: 0}}\n"
                                   "  m_Enabled: 1\n"
                                   "  m_EditorHideFlags: 0\n"
                                   "  m_Script: {{fileID: 11500000, guid: {}, type: 3}}\n"
                                   "  m_Name: GameBalance\n"
                                   "  m_EditorClassIdentifier: \n"
                                   "  game: {}\n"
                                   "  presetName: {}\n"
                                   "  revision: \"{}\"\n"
                                   "  notes: {}\n",
                                   scriptGuid, preset.game->info().id, asciiLiteral(preset.name),
                                   preset.values.revision(), asciiLiteral(preset.notes));
    for (std::size_t index = 0; index < preset.values.size(); ++index) {
        const Param& param = preset.values.schema()[index];
        text += fmt::format("  {}: {}\n", fieldNameOf(param), scalarOf(param, preset.values[index]));
    }
    return text;
}

} // namespace

std::vector<ExportFile> planExport(const Preset& preset, const fs::path& folder) {
    if (std::error_code ignored; fs::exists(folder, ignored) && !fs::is_directory(folder, ignored))
        throw InputError(fmt::format("{}: this is a file; the export needs a folder", textOf(folder)));

    const std::string& game = preset.game->info().id;
    const ExportFile scriptMeta = metaFile(folder / "GameBalance.cs.meta", game + "/script", kScriptImporter);
    // Each .meta goes first, or an open Unity editor could make one with a GUID of its own.
    return {scriptMeta,
            generatedFile(folder / "GameBalance.cs", balanceClass(*preset.game), {kGeneratedMark}),
            metaFile(folder / "GameBalance.asset.meta", game + "/asset/" + lowerCase(preset.name),
                     kAssetImporter),
            generatedFile(folder / "GameBalance.asset", assetText(preset, guidIn(scriptMeta)),
                          {"\n  game: ", "\n  presetName: ", "\n  revision: "})};
}

void writeExport(const std::vector<ExportFile>& files) {
    for (const ExportFile& file : files)
        if (!file.unchanged)
            writeFileAtomically(file.path, file.text);
}

} // namespace feelbench::unity
