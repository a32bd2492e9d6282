#include "presets/unity/read/Project.h"

#include "presets/unity/read/Document.h"
#include "presets/unity/read/SnapshotBuilder.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/files/Files.h"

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

Project::Project(const fs::path& path, std::stop_token stop) : folder_(path, stop), stop_(std::move(stop)) {
    if (!folder_.givenFile.empty()) {
        folder_.scenes = {folder_.givenFile};
        folder_.assets =
            extensionOf(folder_.givenFile) == ".asset" ? folder_.scenes : std::vector<fs::path>();
    } else if (folder_.scenes.empty()) {
        folder_.scenes = folder_.prefabs;
    } else {
        const std::vector<std::string> built = scenesInBuild(folder_.root);
        std::ranges::stable_sort(folder_.scenes, {}, [&](const fs::path& scene) {
            return std::ranges::find(built, folder_.nameOf(scene));
        });
    }
    if (folder_.scenes.empty() && folder_.assets.empty())
        throw InputError(
            localised("{}: there is no Unity scene, prefab or asset in this folder", textOf(path)));
}

std::string Project::name() const {
    const fs::path& file = folder_.givenFile;
    return textOf(file.parent_path() == folder_.root ? file.stem() : folder_.root.filename());
}

Snapshot Project::read(const fs::path& file) const {
    return SnapshotReader(folder_, scripts_, stop_)
        .readWithSurroundings(fs::absolute(file).lexically_normal());
}

} // namespace feelbench::unity
