#include "presets/unity/read/Scripts.h"

#include "presets/unity/read/Serialisation.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/files/Files.h"
#include "simcore/files/Unicode.h"

#include <algorithm>
#include <set>

namespace feelbench::unity {

Scripts::Scripts(const Folder& folder, const std::stop_token& stop) : folder_(folder) {
    std::vector<csharp::Code::File> files;
    std::size_t bytes = 0;
    for (const std::filesystem::path& file : folder.scripts) {
        if (stop.stop_requested())
            throw InputError(localised("{}: reading was stopped", textOf(folder.root)));
        if (bytes > kMaxBytes) {
            warnings_.push_back(
                localised("{}: it and the scripts after it were not read, as there are over {} MB of them",
                          folder.nameOf(file), kMaxBytes >> 20));
            break;
        }
        try {
            files.push_back({folder.nameOf(file), decodeText(readFileBytes(file, kMaxFileBytes))});
            bytes += files.back().source.size();
        } catch (const InputError& error) {
            warnings_.emplace_back(error.what());
        }
    }
    code_ = std::make_shared<const csharp::Code>(std::move(files));

    std::set<std::string, std::less<>> described;
    for (const auto& [guid, file] : folder.byGuid)
        described.insert(folder.nameOf(file));
    for (const csharp::Class& script : code_->classes())
        if (!described.contains(script.file) && (script.is("MonoBehaviour") || script.is("ScriptableObject")))
            std::ranges::sort(withoutGuid_.emplace_back(&script, storedNamesOf(script)).second);
}

void Scripts::identify(Component& component) const {
    const auto file = folder_.byGuid.find(component.scriptGuid);
    const auto [known, isNew] = byGuid_.try_emplace(component.scriptGuid);
    if (file != folder_.byGuid.end()) {
        component.className = textOf(file->second.stem());
        known->second = isNew ? code_->classOfFile(folder_.nameOf(file->second)) : known->second;
    } else if (isNew || component.scriptGuid.empty()) {
        known->second = component.className.empty() ? mostAlike(component) : code_->find(component.className);
    }
    component.script = known->second;
    if (component.script != nullptr)
        component.className = component.script->name;
}

/// The one class that shares the most of its fields' names with it, if that is at least half.
const csharp::Class* Scripts::mostAlike(const Component& component) const {
    std::set<std::string> names;
    for (const Field& field : component.fields)
        if (!field.path.starts_with("m_"))
            names.insert(field.path.substr(0, field.path.find_first_of(".[")));
    if (names.empty() && !component.fields.empty()) // one of Unity's own
        return nullptr;

    const csharp::Class* best = nullptr;
    double bestShare = 0.49;
    for (const auto& [script, stored] : withoutGuid_) {
        const auto shared = static_cast<double>(std::ranges::count_if(
            stored, [&names](const std::string& name) { return names.contains(name); }));
        const double all = static_cast<double>(names.size() + stored.size()) - shared;
        if (const double share = all > 0 ? shared / all : 1; share >= bestShare) {
            best = share > bestShare ? script : nullptr;
            bestShare = share;
        }
    }
    return best;
}

} // namespace feelbench::unity
