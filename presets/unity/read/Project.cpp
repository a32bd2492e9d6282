#include "presets/unity/read/Project.h"

#include "presets/Files.h"
#include "presets/unity/read/Document.h"
#include "presets/unity/read/SnapshotBuilder.h"
#include "simcore/base/InputError.h"

#include <algorithm>

namespace feelbench::unity {
namespace {

namespace fs = std::filesystem;

/// The build's list only orders the scenes, so one that cannot be read counts as empty.
std::vector<std::string> scenesInBuild(const fs::path& root) {
    std::vector<std::string> names;
    try {
        Budget budget;
        for (const Record& record :
             readDocument(root / "ProjectSettings/EditorBuildSettings.asset", {}, budget).records)
            for (const Leaf& leaf : record.leaves)
                if (leaf.path.starts_with("m_Scenes[") && leaf.path.ends_with(".path"))
                    names.push_back(leaf.text);
    } catch (const InputError&) {
        return {};
    }
    return names;
}

} // namespace

struct Project::Contents {
    Folder folder;
    std::stop_token stop;
};

Project::Project(const fs::path& path, std::stop_token stop) {
    Folder folder(path, stop);
    if (!folder.givenFile.empty()) {
        folder.scenes = {folder.givenFile};
        folder.assets = extensionOf(folder.givenFile) == ".asset" ? folder.scenes : std::vector<fs::path>();
    } else if (folder.scenes.empty()) {
        folder.scenes = folder.prefabs;
    } else {
        const std::vector<std::string> built = scenesInBuild(folder.root);
        std::ranges::stable_sort(folder.scenes, {}, [&](const fs::path& scene) {
            return std::ranges::find(built, folder.nameOf(scene));
        });
    }
    if (folder.scenes.empty() && folder.assets.empty())
        throw InputError(textOf(path) + ": there is no Unity scene, prefab or asset in this folder");
    contents_ = std::make_unique<Contents>(Contents{std::move(folder), std::move(stop)});
}

Project::Project(Project&&) noexcept = default;
Project& Project::operator=(Project&&) noexcept = default;
Project::~Project() = default;

std::string Project::name() const {
    const fs::path& file = contents_->folder.givenFile;
    return textOf(file.parent_path() == root() ? file.stem() : root().filename());
}

const fs::path& Project::root() const {
    return contents_->folder.root;
}

const std::vector<fs::path>& Project::scenes() const {
    return contents_->folder.scenes;
}

const std::vector<fs::path>& Project::assets() const {
    return contents_->folder.assets;
}

Snapshot Project::read(const fs::path& file) const {
    return buildSnapshot(contents_->folder, fs::absolute(file).lexically_normal(), contents_->stop);
}

std::vector<ScriptSource> Project::scriptSources() const {
    std::vector<ScriptSource> sources;
    std::size_t bytes = 0;
    for (const fs::path& file : contents_->folder.scripts) {
        if (contents_->stop.stop_requested())
            throw InputError(textOf(root()) + ": reading was stopped");
        std::error_code absent;
        const std::uintmax_t size = fs::file_size(file, absent);
        if (size > kMaxScriptBytes || bytes + size > kMaxSourceBytes)
            continue;
        bytes += size;
        sources.push_back(
            {contents_->folder.nameOf(file), textOf(file.stem()), readTextFile(file, kMaxScriptBytes)});
    }
    return sources;
}

} // namespace feelbench::unity
