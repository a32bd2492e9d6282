#pragma once

#include "simcore/params/Values.h"
#include "simcore/unity/Hook.h"
#include "simcore/unity/Snapshot.h"

#include <map>

namespace feelbench::unity {

/// Where a parameter lives in somebody's Unity project.
struct FieldLink {
    std::string role;  ///< As in `Param::unityFields`: "WorldGenerator", "Rigidbody".
    std::string field; ///< As this project spells it: "dimensions.x".
    Field::Type type = Field::Type::Unknown;
    double factor = 1; ///< The field holds the parameter's value times this.

    bool operator==(const FieldLink&) const = default;
};

/// The script that plays a role in that project.
struct ScriptLink {
    std::string className;           ///< Empty if the project does not say.
    std::vector<std::string> fields; ///< Enough of them to tell it from other scripts.

    bool operator==(const ScriptLink&) const = default;
};

/// What an imported preset remembers of the project that it came from.
struct ProjectLink {
    std::string name;
    std::map<std::string, ScriptLink> scripts{};            ///< By role.
    std::map<std::string, std::vector<FieldLink>> fields{}; ///< By parameter key.
    std::map<std::string, std::string> fixedByCode{};       ///< Values that no field can change, by key.
    std::map<std::string, std::string>
        values{};                        ///< All that the import found, by key. The rest are defaults.
    std::map<std::string, Hook> hooks{}; ///< By purpose.
    bool unlocked = false; ///< The designer wants to edit the preset into games that the project cannot play.
    std::string scene{};   ///< From the top of the project. Version 0.1.0 did not keep it.

    /// What the project had when it was imported.
    double ownValue(const Param& param) const;

    /// Whether the parameter can have a fraction, but its field cannot.
    bool takesWholeNumbers(const Param& param) const;

    /// Why tuning that parameter cannot change the project, or nothing if it can.
    std::optional<std::string> obstacleTo(const Param& param, const Values& tuned) const;

    bool operator==(const ProjectLink&) const = default;
};

/// As the "unity" member of a preset file.
std::string toJson(const ProjectLink& link);

/// Throws InputError.
ProjectLink projectLinkFrom(std::string_view json);

} // namespace feelbench::unity
