#include "presets/link/AddOn.h"

#include "presets/games/AddedGameScripts.h"
#include "presets/link/Scripts.h"
#include "presets/unity/export/SharedScripts.h"
#include "presets/unity/export/WiringClass.h"
#include "presets/unity/write/ProjectEditor.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "simcore/files/Unicode.h"

#include <nlohmann/json.hpp>

namespace feelbench::link {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Hooks, scene, ends, wins, starts, score)

namespace {

namespace fs = std::filesystem;
using Files = std::map<std::string, std::string>;

constexpr std::size_t kLargestFile = std::size_t{64} << 20;
constexpr const char* kHooksFile = "runs.json";
constexpr const char* kGameScript = "LinkedGame.cs";
/// Godot reads it after project.godot, and leaves it out of an export.
constexpr const char* kOverrideFile = "override.cfg";
constexpr std::string_view kAutoload = "\n[autoload]\nFeelbench=\"*res://addons/feelbench/link.gd\"\n";

std::string folderOfAddOn(const fs::path& project) {
    return isGodotProject(project) ? "addons/feelbench/" : "Assets/FeelbenchLink/";
}

std::string textIfAny(const fs::path& file) {
    return fs::exists(file) ? readFileBytes(file, kLargestFile) : "";
}

void writeAddOn(const fs::path& project, Files files, const Hooks& hooks) {
    hooks.check();
    files[kHooksFile] =
        nlohmann::json(hooks).dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    for (const auto& [name, text] : files)
        if (const fs::path file = unity::checkedFileWithin(project, folderOfAddOn(project) + name);
            textIfAny(file) != text)
            writeFileAtomically(file, text);
}

/// The link finds fields as an export does. Its copies have a namespace of their own, so a project can have
/// both.
Files scriptsOfUnity() {
    Files files = unityScripts();
    Files exported = unity::sharedScripts();
    exported.merge(unity::addedGameScripts());
    for (const char* name : {"EngineSlots.cs", "ProjectSlots.cs", "Slot.cs", "Wiring.cs"}) {
        constexpr std::string_view kNamespace = "namespace Feelbench";
        std::string text = exported.at(name);
        files[name] = text.insert(text.find(kNamespace) + kNamespace.size(), "Link");
    }
    return files;
}

std::string fieldLines(const GameFile& game) {
    std::string lines;
    for (const std::size_t index : unity::orderOfSetting(game)) {
        const ProjectParam& one = game.parameters[index];
        lines +=
            fmt::format("            new Field({}, \"{}\", {}, {}, {}, new string[] {{ {} }}),\n",
                        asciiLiteral(one.param.key), nameOf(one.param.type), one.param.defaultValue,
                        one.isInherited, unity::targetOf(one), joined(one.param.choices, ", ", asciiLiteral));
    }
    return lines;
}

std::string gameScript(const GameFile& game, const Hooks& hooks) {
    return fmt::format(R"(// Feelbench writes this whenever it reads the project.
namespace FeelbenchLink
{{
    static class LinkedGame
    {{
        public const string Title = {};
        public const string Scene = {};
        public const string Starts = {};
        public const string Score = {};
        public static readonly string[] Ends = {{ {} }};
        public static readonly string[] Wins = {{ {} }};
        public static readonly Field[] Fields =
        {{
{}        }};
    }}
}}
)",
                       asciiLiteral(game.title), asciiLiteral(hooks.scene), asciiLiteral(hooks.starts),
                       asciiLiteral(hooks.score), joined(hooks.ends, ", ", asciiLiteral),
                       joined(hooks.wins, ", ", asciiLiteral), fieldLines(game));
}

} // namespace

void Hooks::check() const {
    std::vector<std::string> all = ends;
    all.insert(all.end(), wins.begin(), wins.end());
    all.insert(all.end(), {starts, score});
    for (const std::string& hook : all)
        if (!hook.empty() &&
            (hook.find(':') == std::string::npos || hook.starts_with(':') || hook.ends_with(':')))
            throw InputError(
                localised("{} must be NODE:NAME, such as Player:hit or .:score", inQuotes(hook)));
}

bool isGodotProject(const fs::path& folder) {
    std::error_code ignored;
    return fs::is_regular_file(folder / "project.godot", ignored);
}

std::optional<Hooks> installedHooks(const fs::path& project) {
    const fs::path file = project / folderOfAddOn(project) / kHooksFile;
    if (std::error_code ignored; !fs::exists(file, ignored))
        return std::nullopt;
    try {
        return nlohmann::json::parse(readTextFile(file, kLargestFile)).get<Hooks>();
    } catch (const nlohmann::json::exception& error) {
        throw InputError(fmt::format("{}: {}", textOf(file), error.what()));
    }
}

void installAddOn(const fs::path& project, const Hooks& hooks) {
    const fs::path settings = unity::checkedFileWithin(project, kOverrideFile);
    writeAddOn(project, godotScripts(), hooks);
    if (const std::string text = textIfAny(settings);
        text.find("addons/feelbench/link.gd") == std::string::npos)
        writeFileAtomically(settings, text + std::string(kAutoload));
}

void installAddOn(const fs::path& project, const Hooks& hooks, const GameFile& game) {
    Files files = scriptsOfUnity();
    files[kGameScript] = gameScript(game, hooks);
    writeAddOn(project, std::move(files), hooks);
}

void removeAddOn(const fs::path& project) {
    const std::string folder = folderOfAddOn(project);
    Files files = isGodotProject(project) ? godotScripts() : scriptsOfUnity();
    files.insert({{kHooksFile, ""}, {kGameScript, ""}});
    for (const auto& [name, text] : files)
        for (const char* companion : {"", ".uid", ".meta"}) // the engines add those
            fs::remove(unity::checkedFileWithin(project, folder + name + companion));
    // A folder stays if it holds anything of the designer's.
    std::error_code notEmpty;
    const fs::path own = unity::checkedFileWithin(project, folder.substr(0, folder.size() - 1));
    if (fs::remove(own, notEmpty))
        fs::remove(isGodotProject(project) ? own.parent_path() : fs::path(own) += ".meta", notEmpty);

    const fs::path settings = unity::checkedFileWithin(project, kOverrideFile);
    std::string text = textIfAny(settings);
    if (const std::size_t at = text.find(kAutoload);
        at != std::string::npos && text.erase(at, kAutoload.size()).empty())
        fs::remove(settings);
    else if (at != std::string::npos)
        writeFileAtomically(settings, text);
}

} // namespace feelbench::link
