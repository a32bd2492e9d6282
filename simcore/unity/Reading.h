#pragma once

#include "simcore/unity/Hook.h"
#include "simcore/unity/Snapshot.h"

#include <map>
#include <string_view>

namespace feelbench::unity {

/// A name without what people vary: letter case, underscores, a leading "m_", and the wrapping of a
/// property's backing field.
std::string plainName(std::string_view name);

/// A component, with the object that holds it.
struct Part {
    const Object* object;
    const Component* component;

    const Field* field(std::string_view path) const;
    double number(std::string_view path, double otherwise) const;

    /// Whether it has a field, a list or a structure of that `plainName`.
    bool has(std::string_view name) const;
};

/// A field from which a parameter can be read, and to which it can be written.
struct Source {
    std::string role;
    Part part;
    const Field* field;
    double factor = 1;              ///< The field holds the parameter's value times this.
    std::string path = field->path; ///< From the part. It is longer than the field's if an asset holds that.
};

/// What a scene says about one parameter.
struct Finding {
    double value = 0;
    std::string file{};
    std::string object{};
    std::string field{};
    std::string note{};
    bool guess = false;
    bool flagged = false;
    bool fixedByCode = false;
    std::vector<Source> sources{}; ///< The first gave the value. None if it was worked out.
    bool whole = false;            ///< Its field is known to be an int, though no file says so.

    void remark(std::string_view sentence);
    void flag(std::string_view sentence);
};

/// A field, or a whole component, that gave no value.
struct Ignored {
    std::string file;
    std::string object;
    std::string field;
    std::string value;
    std::string reason;
};

/// A way in which the project does not play as the preset does, or may not.
struct Difference {
    std::string text;
    std::string file{};
    int line = 0;

    /// The text, and then the name of the file and the line.
    std::string withPlace() const;
};

/// One scene, as it is being understood. It points into the snapshot.
struct Reading {
    const Snapshot& scene;
    std::map<std::string, std::vector<Part>> parts{}; ///< By role. A script has one; wheels are several.
    std::map<std::string, Finding> findings{};        ///< By parameter key.
    std::vector<Ignored> ignored{};
    std::vector<std::string> warnings{};
    std::string rules{};    ///< The version of the game that the copy follows, in English…
    std::string evidence{}; ///< …and what tells, localised as are notes and reasons.
    std::vector<Difference> differences{};
    std::map<std::string, Hook> hooks{}; ///< By purpose.

    const Part* part(const std::string& role) const;
    Finding* find(const std::string& key);

    /// Records a value that no single field holds.
    Finding& derive(const std::string& key, double value, const Object& from, std::string_view note);
    void ignore(const Part& part, const Field& field, std::string reason);

    /// Whether `object` is `ancestor` or lies under it.
    bool isWithin(const Object& object, const Object& ancestor) const;
};

} // namespace feelbench::unity
