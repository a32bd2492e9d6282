#include "app/core/link/Launch.h"

#include "app/core/link/Fault.h"
#include "app/core/link/Process.h"
#include "simcore/base/Hash.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"

#include <mutex>
#include <set>

namespace feelbench::link {
namespace {

namespace fs = std::filesystem;

ProjectKey keyOfLaunch(const Workspace& workspace, const std::string& game) {
    return {workspace.folder, "the command of " + game};
}

bool isCodeOrScene(const fs::path& file) {
    static const std::set<std::string> extensions{
        ".asset", ".c",      ".cpp", ".cs", ".dll", ".gd",   ".godot", ".h",  ".js",   ".lua",
        ".pck",   ".prefab", ".py",  ".rs", ".scn", ".tres", ".tscn",  ".ts", ".unity"};
    return extensions.contains(lowerCase(textOf(file.extension())));
}

/// Tools make these anew, and they differ from one computer to the next.
bool isMadeByTools(const fs::path& folder) {
    const std::string name = textOf(folder.filename());
    return name.starts_with('.') || name == "Library" || name == "Temp" || name == "obj" ||
           name == "node_modules";
}

std::set<fs::path> codeAndScenesIn(const fs::path& project) {
    constexpr int kMostEntries = 500'000;
    std::set<fs::path> files;
    std::error_code error;
    fs::recursive_directory_iterator entry(project, fs::directory_options::skip_permission_denied, error);
    for (int seen = 0; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (++seen > kMostEntries)
            throw InputError(
                localised("{}: it has more files than the limit of {}", textOf(project), kMostEntries));
        if (isMadeByTools(entry->path()))
            entry.disable_recursion_pending();
        else if (isCodeOrScene(entry->path()))
            files.insert(entry->path());
    }
    return files;
}

/// A file that cannot be read changes nothing.
std::uint64_t hashOfFile(const fs::path& file, std::uint64_t hash) {
    constexpr std::size_t kLargest = std::size_t{1} << 30;
    try {
        std::error_code ignored;
        return fs::is_regular_file(file, ignored) ? hashText(readFileBytes(file, kLargest), hash) : hash;
    } catch (const InputError&) {
        return hash;
    }
}

} // namespace

std::vector<std::string> splitCommand(std::string_view command) {
    std::vector<std::string> words;
    bool isInWord = false;
    char quote = 0;
    for (const char letter : command) {
        if (quote == 0 && (letter == ' ' || letter == '\t' || letter == '\n')) {
            isInWord = false;
            continue;
        }
        if (!std::exchange(isInWord, true))
            words.emplace_back();
        if (letter == quote)
            quote = 0;
        else if (quote == 0 && (letter == '"' || letter == '\''))
            quote = letter;
        else
            words.back() += letter;
    }
    if (quote != 0 || words.empty())
        throw InputError(
            localised("the command {} must name a program, and close its quotes", inQuotes(command)));
    return words;
}

std::vector<std::string> Launch::words(Mode mode) const {
    std::vector<std::string> all = splitCommand(command);
    // With a fixed rate, a frame is 1/60 s of the game however little real time it takes.
    if (engine == Engine::Godot && mode != Mode::Play)
        all.insert(all.end(), {"--fixed-fps", "60"});
    if (engine == Engine::Godot && mode == Mode::Batch)
        all.emplace_back("--headless");
    if (engine == Engine::Unity)
        all.insert(all.end(), {"-logFile", "-"});
    if (engine == Engine::Unity && mode == Mode::Batch)
        all.insert(all.end(), {"-batchmode", "-nographics"});
    return all;
}

std::string Launch::build() const {
    std::uint64_t hash = 0;
    for (const std::string& word : command.empty() ? std::vector<std::string>() : splitCommand(command))
        hash = hashOfFile(folder / pathFromText(word), hash);
    if (isProject)
        for (const fs::path& file : codeAndScenesIn(folder))
            hash = hashOfFile(file, hash);
    return toHex(hash);
}

void Launch::importAssets(bool again, const std::stop_token& stop) const {
    constexpr std::chrono::minutes kPatience(15);
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    if (engine != Engine::Godot || !fs::exists(folder / "project.godot") ||
        (!again && fs::exists(folder / ".godot")))
        return;
    std::vector<std::string> all = splitCommand(command);
    all.insert(all.end(), {"--headless", "--import"});
    Process godot(all, folder);
    const auto deadline = std::chrono::steady_clock::now() + kPatience;
    while (!godot.statusWithin(std::chrono::milliseconds(50)) && !stop.stop_requested())
        if (std::chrono::steady_clock::now() > deadline)
            throw Fault(localised("Godot did not import the project within {} minutes. Its log ends:\n{}",
                                  kPatience.count(), godot.endOfLog()));
}

std::optional<Launch> rememberedLaunch(const Workspace& workspace, const GameFile& game) {
    const std::optional<std::string> text = rememberedText(keyOfLaunch(workspace, game.id));
    if (!text || text->find('\n') == std::string::npos)
        return std::nullopt;
    const std::size_t end = text->find('\n');
    const auto project = rememberedProject(ProjectKey::ofGame(workspace, game.id));
    return Launch{text->substr(end + 1), project.value_or(pathFromText(text->substr(0, end))),
                  project.has_value(), game.engine};
}

void rememberLaunch(const Workspace& workspace, const std::string& game, const Launch& launch) {
    rememberText(keyOfLaunch(workspace, game), textOf(fs::absolute(launch.folder)) + '\n' + launch.command);
}

} // namespace feelbench::link
