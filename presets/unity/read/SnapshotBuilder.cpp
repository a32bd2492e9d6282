#include "presets/unity/read/SnapshotBuilder.h"

#include "simcore/base/InputError.h"
#include "simcore/files/Files.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace feelbench::unity {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kScriptableObjectId = 11400000;

/// For each record of a file, the object that it is or belongs to.
using Owners = std::vector<std::optional<std::size_t>>;

/// Fields that every component has, and that are not its data.
bool isPlumbing(std::string_view path) {
    return path == "m_GameObject" || path == "m_Enabled" || path == "m_Script" || path == "m_Name" ||
           path == "m_EditorClassIdentifier" || path == "m_CorrespondingSourceObject" ||
           path.starts_with("m_Prefab");
}

template <std::size_t N>
void readVector(const Record& transform, const std::string& name, std::array<double, N>& vector) {
    for (std::size_t i = 0; i < N; ++i)
        vector[i] = numberIn(transform.text(name + '.' + "xyzw"[i])).value_or(vector[i]);
}

} // namespace

class SnapshotReader::Builder {
public:
    Builder(SnapshotReader& reader, const fs::path& file)
        : folder_(reader.folder_), scripts_(reader.scripts_), prefabs_(reader.prefabs_),
          serialisation_(reader.serialisation_),
          warnings_(reader.warnings_), snapshot_{folder_.nameOf(file), {}, {}, scripts_.code()} {
        prefabs_.budget() = Budget(reader.stop_);
        add(file, Object::Kind::InScene);
    }

    void addSurroundings() {
        warnings_.insert(warnings_.begin(), scripts_.warnings().begin(), scripts_.warnings().end());
        for (; !outward_.empty(); outward_.pop_front())
            follow(outward_.front());
        for (const char* name : {"DynamicsManager.asset", "TimeManager.asset", "InputManager.asset"})
            if (std::error_code ignored; fs::exists(folder_.root / "ProjectSettings" / name, ignored))
                addIfReadable(folder_.root / "ProjectSettings" / name, Object::Kind::Setting);
    }

    Snapshot finish() {
        loadScripts();
        snapshot_.warnings = std::exchange(warnings_, {});
        return std::move(snapshot_);
    }

private:
    /// A script's field that refers to another file.
    struct Outward {
        std::size_t object, component;
        Leaf leaf;
    };

    struct Added {
        std::unordered_map<std::int64_t, std::size_t> byId;
        Owners owners;
    };

    void follow(const Outward& reference) {
        const fs::path file = prefabs_.locate(reference.leaf.text, reference.leaf.id);
        const std::string extension = extensionOf(file);
        if (extension != ".prefab" && (extension != ".asset" || reference.leaf.id != kScriptableObjectId))
            return;
        const Added& added = addIfReadable(file, Object::Kind::InPrefab);
        const auto found = added.byId.find(reference.leaf.id);
        auto& fields = snapshot_.objects[reference.object].components[reference.component].fields;
        prefabs_.budget().spend(snapshot_.file, 0, fields.size() / 32);
        const auto field = std::ranges::find(fields, reference.leaf.path, &Field::path);
        if (found != added.byId.end() && field != fields.end())
            field->target = added.owners[found->second];
    }

    const Added& addIfReadable(const fs::path& file, Object::Kind kind) {
        try {
            if (!added_.contains(file))
                add(file, kind);
        } catch (const InputError& error) {
            prefabs_.budget().spend(snapshot_.file, 0, 0); // a limit or a stop is more than a warning
            warnings_.emplace_back(error.what());
        }
        return added_[file];
    }

    void add(const fs::path& file, Object::Kind kind) {
        Expanded expanded = prefabs_.expand(file);
        const std::string name = folder_.nameOf(file);
        std::vector<Record>& records = expanded.records;
        Owners owners = addGameObjects(records, name, kind);
        for (std::size_t i = 0; i < records.size(); ++i) {
            const Record& record = records[i];
            if (record.classId == ClassId::GameObject || record.removed)
                continue;
            if (const auto holder = record.link("m_GameObject")) {
                owners[i] = owners[*holder];
            } else if (!record.isTransform()) {
                const bool isScript = record.classId == ClassId::MonoBehaviour;
                owners[i] = snapshot_.objects.size();
                snapshot_.objects.push_back(
                    {isScript ? Object::Kind::Asset : Object::Kind::Setting,
                     std::string(isScript ? record.text("m_Name") : nameOf(record.classId)), name});
            }
        }
        for (std::size_t i = 0; i < records.size(); ++i) {
            Record record = std::move(records[i]); // so that a large scene is not held twice
            if (owners[i] && record.classId != ClassId::GameObject && !record.isTransform())
                addComponent(record, *owners[i], owners);
        }
        added_[file] = {std::move(expanded.byId), std::move(owners)};
    }

    /// Parents come before their children, and a removed object takes its children along.
    Owners addGameObjects(const std::vector<Record>& records, const std::string& file, Object::Kind kind) {
        std::vector<const Record*> transforms(records.size());
        for (const Record& record : records)
            if (const auto holder = record.link("m_GameObject"); holder && record.isTransform())
                transforms[*holder] = &record;

        std::vector<std::vector<std::size_t>> children(records.size());
        std::deque<std::pair<std::size_t, std::optional<std::size_t>>> queue;
        for (std::size_t i = 0; i < records.size(); ++i) {
            if (records[i].classId != ClassId::GameObject || records[i].removed)
                continue;
            const auto father = transforms[i] ? transforms[i]->link("m_Father") : std::nullopt;
            if (const auto parent = father ? records[*father].link("m_GameObject") : std::nullopt)
                children[*parent].push_back(i);
            else
                queue.emplace_back(i, std::nullopt);
        }

        Owners owners(records.size());
        for (; !queue.empty(); queue.pop_front()) {
            const auto [index, parent] = queue.front();
            owners[index] = snapshot_.objects.size();
            addGameObject({.kind = kind,
                           .path = std::string(records[index].text("m_Name")),
                           .file = file,
                           .parent = parent,
                           .active = records[index].text("m_IsActive") != "0",
                           .tag = std::string(records[index].text("m_TagString"))},
                          transforms[index]);
            for (const std::size_t child : children[index])
                queue.emplace_back(child, owners[index]);
        }
        return owners;
    }

    void addGameObject(Object object, const Record* transform) {
        if (object.parent) {
            const Object& parent = snapshot_.objects[*object.parent];
            object.path = parent.path + '/' + object.path;
            object.active = object.active && parent.active;
        }
        if (transform) {
            readVector(*transform, "m_LocalPosition", object.position);
            readVector(*transform, "m_LocalRotation", object.rotation);
            readVector(*transform, "m_LocalScale", object.scale);
        }
        prefabs_.budget().spend(object.file, 0, 0, object.path.size());
        snapshot_.objects.push_back(std::move(object));
    }

    void addComponent(Record& record, std::size_t owner, const Owners& owners) {
        Object& object = snapshot_.objects[owner];
        const bool isScript = record.classId == ClassId::MonoBehaviour;
        const std::string_view identifier = record.text("m_EditorClassIdentifier"); // "Assembly::Space.Class"
        Component component{.type = std::string(nameOf(record.classId)),
                            .fields = {},
                            .className = std::string(identifier.substr(identifier.find_last_of(":.") + 1)),
                            .enabled = record.text("m_Enabled") != "0",
                            .scriptGuid = std::string(record.text("m_Script")),
                            .home = record.home};
        std::erase_if(record.leaves, [](const Leaf& leaf) { return isPlumbing(leaf.path); });
        component.fields.reserve(record.leaves.size());
        for (Leaf& leaf : record.leaves) {
            Field field{.path = leaf.path,
                        .text = {},
                        .type = leaf.type,
                        .file = leaf.file ? *leaf.file : object.file};
            if (leaf.kind == Leaf::Kind::Value) {
                field.number = numberIn(leaf.text);
                field.text = std::move(leaf.text);
            } else if (leaf.kind == Leaf::Kind::Link) {
                field.target = owners[static_cast<std::size_t>(leaf.id)];
                field.refers = true;
            } else if (isScript && !leaf.text.empty()) {
                field.refers = true;
                outward_.push_back({owner, object.components.size(), std::move(leaf)});
            }
            component.fields.push_back(std::move(field));
        }
        if (isScript)
            scripts_.identify(component);
        if (component.type == "TimeManager")
            addRationalTimes(component.fields);
        object.components.push_back(std::move(component));
    }

    /// Last, since a reference is followed by the name that it has in the file.
    void loadScripts() {
        for (Object& object : snapshot_.objects)
            for (Component& component : object.components)
                if (component.script != nullptr) {
                    serialisation_.load(*component.script, component.fields);
                    prefabs_.budget().spend(object.file, 0, component.fields.size());
                }
    }

    const Folder& folder_;
    const Scripts& scripts_;
    Prefabs& prefabs_;
    Serialisation& serialisation_;
    std::vector<std::string>& warnings_;
    Snapshot snapshot_;
    std::deque<Outward> outward_;
    std::map<fs::path, Added> added_;
};

SnapshotReader::SnapshotReader(const Folder& folder, const Scripts& scripts, std::stop_token stop)
    : folder_(folder), scripts_(scripts), stop_(std::move(stop)) {}

Snapshot SnapshotReader::readAlone(const fs::path& file) {
    return Builder(*this, file).finish();
}

Snapshot SnapshotReader::readWithSurroundings(const fs::path& file) {
    Builder builder(*this, file);
    builder.addSurroundings();
    return builder.finish();
}

} // namespace feelbench::unity
