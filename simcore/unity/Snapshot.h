#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace feelbench::csharp {
class Code;
struct Class;
} // namespace feelbench::csharp

/// A Unity scene as plain data, the same whether its files were text or binary.
namespace feelbench::unity {

/// One leaf of a component's serialised data.
struct Field {
    /// Binary files and a script's source tell; a text file alone does not.
    enum class Type { Unknown, Float, Int, Bool };

    enum class Origin {
        File,
        Initialiser, ///< It is serialised, but the file was saved before it was added.
        Code,        ///< It is not serialised, and has an initialiser.
        Stale        ///< The file has it, but Unity no longer reads it.
    };

    std::string path; ///< "dimensions.x", "m_Axes[0].sensitivity", "obstacles[1]".
    std::string text; ///< As written, with escapes resolved.
    std::optional<double> number{};
    std::optional<std::size_t>
        target{}; ///< The object that it refers to, or that holds the component it does.
    Type type = Type::Unknown;
    std::string file{}; ///< That which set it: the scene for an override, else the prefab.
    Origin origin = Origin::File;
    bool refers = false;    ///< It is a reference that is set, though perhaps to something that is not read.
    std::string storedAs{}; ///< If the file has it under another path: a former name, or its whole list's.
    int packedBytes = 0;    ///< For an element of a list that is written as one hexadecimal string.
};

/// Where a component's values are saved, in the file of its object.
struct Home {
    std::int64_t id = 0; ///< Tells it from the file's other components.
    bool isWrittenOut =
        true; ///< The file holds it under `id`. In old files, it holds those of instances too.
    std::int64_t instance = 0; ///< The prefab instance that it is part of, if any…
    std::int64_t inPrefab = 0; ///< …whose overrides know it by this id.
};

struct Component {
    std::string type; ///< "Rigidbody", "MonoBehaviour", "PhysicsManager".
    std::vector<Field> fields;
    std::string className{}; ///< A script's, where the project tells.
    bool enabled = true;
    std::string scriptGuid{};
    const csharp::Class* script = nullptr; ///< Its C#, where the project has it.
    Home home{};
};

/// A game object with its prefab's values and its overrides applied, a file of settings, or an asset.
struct Object {
    enum class Kind {
        InScene,
        InPrefab, ///< Part of a prefab that a field refers to, such as an item that is spawned.
        Setting,
        Asset
    };

    Kind kind = Kind::InScene;
    std::string path; ///< "Car/Wheels/Front left".
    std::string file; ///< From the top of the project, where there is one.
    std::optional<std::size_t> parent{};
    bool active = true;                         ///< It and all its parents.
    std::array<double, 3> position{};           ///< All three are relative to the parent.
    std::array<double, 4> rotation{0, 0, 0, 1}; ///< x, y, z, w
    std::array<double, 3> scale{1, 1, 1};
    std::vector<Component> components{};
    std::string tag{};
};

struct Snapshot {
    std::string file; ///< The scene, prefab or asset.
    std::vector<Object> objects;
    std::vector<std::string> warnings{};        ///< What could not be read, and did not stop the rest.
    std::shared_ptr<const csharp::Code> code{}; ///< All of the project's.
};

} // namespace feelbench::unity
