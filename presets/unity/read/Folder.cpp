#include "presets/unity/read/Folder.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "simcore/files/Unicode.h"

#include <algorithm>
#include <deque>
#include <fstream>
#include <set>

namespace feelbench::unity {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxEntries = 500'000;
constexpr std::size_t kGuidLength = 32;

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool isGenerated(const fs::path& folder) {
    return isAmong(textOf(folder.filename()), {"Library", "Temp", "Logs", "obj", "Build", "Builds",
                                               "UserSettings", "node_modules", "__MACOSX"});
}

/// Breadth first, and each folder once however it is linked. What Unity ignores is left out.
void walk(const fs::path& top, const std::stop_token& stop, const std::function<bool(const fs::path&)>& enter,
          const std::function<void(const fs::path&)>& visit) {
    std::set<fs::path> seen;
    std::size_t entries = 0;
    for (std::deque<fs::path> queue{top}; !queue.empty(); queue.pop_front()) {
        std::error_code error;
        if (!seen.insert(fs::canonical(queue.front(), error)).second)
            continue;
        for (fs::directory_iterator entry(queue.front(), error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            if (stop.stop_requested())
                throw InputError(localised("{}: reading was stopped", textOf(top)));
            if (++entries > kMaxEntries)
                throw InputError(
                    localised("{}: it holds more than the limit of {} files", textOf(top), kMaxEntries));
            const std::string name = textOf(entry->path().filename());
            if (name.starts_with('.') || name.ends_with('~'))
                continue;
            std::error_code ignored;
            if (entry->is_regular_file(ignored))
                visit(entry->path());
            else if (entry->is_directory(ignored) && enter(entry->path()))
                queue.push_back(entry->path());
        }
    }
}

std::optional<fs::path> projectAround(const fs::path& folder) {
    std::optional<fs::path> aboveAssets;
    for (fs::path at = folder; at.has_relative_path(); at = at.parent_path()) {
        if (isFolder(at / "Assets") && isFolder(at / "ProjectSettings"))
            return at;
        if (at.filename() == "Assets")
            aboveAssets = at.parent_path();
    }
    return aboveAssets;
}

std::optional<fs::path> projectWithin(const fs::path& folder, const std::stop_token& stop) {
    if (isFolder(folder / "Assets"))
        return folder;
    std::vector<fs::path> found;
    const auto enter = [&](const fs::path& inner) {
        if (isGenerated(inner))
            return false;
        if (!isFolder(inner / "Assets"))
            return true;
        std::error_code ignored;
        found.push_back(fs::weakly_canonical(inner, ignored));
        return false;
    };
    walk(folder, stop, enter, [](const fs::path&) {});

    const auto lacksSettings = [](const fs::path& root) { return !isFolder(root / "ProjectSettings"); };
    if (!std::ranges::all_of(found, lacksSettings))
        std::erase_if(found, lacksSettings);
    const std::set<fs::path> projects(found.begin(), found.end());
    if (projects.size() > 1)
        throw InputError(localised("{}: it holds {} Unity projects; choose one, such as {}", textOf(folder),
                                   projects.size(), textOf(*projects.begin())));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::string guidIn(const fs::path& meta) {
    std::string head(1024, '\0'); // it is on the second line, and a model's .meta can be long
    std::ifstream stream(meta, std::ios::binary);
    stream.read(head.data(), static_cast<std::streamsize>(head.size()));
    head.resize(static_cast<std::size_t>(stream.gcount()));
    return guidInMeta(decodeText(head));
}

void add(Folder& folder, const fs::path& file) {
    const std::string extension = extensionOf(file);
    if (extension == ".unity") {
        folder.scenes.push_back(file);
    } else if (extension == ".prefab") {
        folder.prefabs.push_back(file);
    } else if (extension == ".asset") {
        folder.assets.push_back(file);
    } else if (extension == ".cs") {
        folder.scripts.push_back(file);
    } else if (extension == ".meta") {
        const fs::path described = fs::path(file).replace_extension();
        if (!isAmong(extensionOf(described), {".unity", ".prefab", ".asset", ".cs", ".fbx", ".obj", ".blend",
                                              ".dae", ".3ds", ".max", ".ma", ".mb", ".glb", ".gltf"}))
            return;
        // Tuanjie's are longer, and are not the ones that its scenes use.
        if (const std::string guid = guidIn(file); guid.size() == kGuidLength)
            folder.byGuid.try_emplace(guid, described);
    }
}

} // namespace

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

std::string extensionOf(const fs::path& file) {
    return lowerCase(textOf(file.extension()));
}

std::string guidInMeta(std::string_view text) {
    constexpr std::string_view kKey = "guid:";
    const std::size_t key = text.find(kKey);
    if (key == std::string_view::npos)
        return {};
    text.remove_prefix(key + kKey.size());
    return std::string(trimmed(text.substr(0, text.find_first_of("\r\n"))));
}

Folder::Folder(const fs::path& path, const std::stop_token& stop) {
    std::error_code error;
    fs::path start = fs::absolute(path, error).lexically_normal();
    if (!fs::exists(start, error))
        throw InputError(localised("{}: there is no such file or folder", textOf(path)));
    if (!isFolder(start))
        givenFile = start;
    if (!givenFile.empty() || !start.has_filename())
        start = start.parent_path();

    std::optional<fs::path> project = projectAround(start);
    if (!project && givenFile.empty())
        project = projectWithin(start, stop);
    root = project.value_or(start);

    const auto enter = [&](const fs::path& inner) {
        if (!project) // a loose file may lie in Downloads, so only its neighbours count
            return givenFile.empty() && !isGenerated(inner);
        if (inner.parent_path() == root)
            return isAmong(textOf(inner.filename()), {"Assets", "Packages"});
        std::error_code ignored;
        return !fs::is_symlink(inner, ignored) || !isGenerated(fs::canonical(inner, ignored));
    };
    walk(root, stop, enter, [&](const fs::path& file) { add(*this, file); });
    for (auto* files : {&scenes, &prefabs, &assets, &scripts})
        std::ranges::sort(*files);

    std::set<fs::path> identified;
    for (const auto& [guid, file] : byGuid)
        identified.insert(file);
    std::ranges::set_difference(prefabs, identified, std::back_inserter(prefabsWithoutGuid));
}

std::string Folder::nameOf(const fs::path& file) const {
    const fs::path relative = file.lexically_relative(root);
    const std::u8string name = (relative.empty() ? file : relative).generic_u8string();
    return {name.begin(), name.end()};
}

} // namespace feelbench::unity
