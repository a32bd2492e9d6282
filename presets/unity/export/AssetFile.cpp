#include "presets/unity/export/AssetFile.h"

#include "presets/unity/export/BalanceClass.h"
#include "presets/unity/read/Yaml.h"
#include "simcore/base/Ascii.h"
#include "simcore/base/Colour.h"
#include "simcore/files/Unicode.h"

#include <fmt/format.h>

namespace feelbench::unity {
namespace {

std::string scalarOf(const Param& param, double value) {
    if (param.type != ParamType::Colour)
        return fmt::format("{}", value); // a bool is 0 or 1, and an enum is its index
    const Colour colour = Colour::fromRgb(static_cast<std::uint32_t>(value));
    const auto level = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    return fmt::format("{{r: {}, g: {}, b: {}, a: 1}}", level(colour.r), level(colour.g), level(colour.b));
}

std::string plainOrQuoted(std::string_view text) {
    const auto isPlain = [](char c) { return ascii::isLetterOrDigit(c) || c == '-' || c == ' '; };
    return std::ranges::all_of(text, isPlain) ? std::string(text) : asciiLiteral(text);
}

/// None for a file that is damaged, binary or no ScriptableObject.
std::vector<Leaf> leavesOf(std::string_view asset) {
    constexpr std::string_view kClass = "\nMonoBehaviour:";
    const std::size_t start = asset.find(kClass);
    std::vector<Leaf> leaves;
    if (start == std::string_view::npos)
        return leaves;
    try {
        Budget budget;
        parseYaml(asset.substr(start + kClass.size()), leaves, "", budget);
    } catch (const YamlError&) {
        leaves.clear();
    }
    return leaves;
}

} // namespace

std::string assetText(const Preset& preset, std::string_view name, std::string_view scriptGuid) {
    std::string text =
        fmt::format("%YAML 1.1\n"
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
                    "  m_Name: {}\n"
                    "  m_EditorClassIdentifier: \n"
                    "  game: {}\n"
                    "  presetName: {}\n"
                    "  revision: \"{}\"\n"
                    "  notes: {}\n",
                    scriptGuid, plainOrQuoted(name), preset.game->info().id, asciiLiteral(preset.name),
                    preset.values.revision(), asciiLiteral(preset.notes));
    for (std::size_t index = 0; index < preset.values.size(); ++index) {
        const Param& param = preset.values.schema()[index];
        text += fmt::format("  {}: {}\n", fieldNameOf(param), scalarOf(param, preset.values[index]));
    }
    return text;
}

std::map<std::string, std::string> assetContent(const std::string& asset) {
    std::map<std::string, std::string> content;
    for (const Leaf& leaf : leavesOf(asset)) {
        const std::string& name = leaf.path;
        const bool isText = name == "game" || name == "presetName" || name == "revision" || name == "notes";
        // Unity's versions print the same float in different ways.
        const std::optional<double> number = isText ? std::nullopt : numberIn(leaf.text);
        if (!name.starts_with("m_"))
            content[name] = number ? fmt::format("{}", static_cast<float>(*number) + 0.0f) : leaf.text;
    }
    return content;
}

} // namespace feelbench::unity
