#pragma once

#include "simcore/params/Values.h"
#include "simcore/unity/ExportTraits.h"

#include <string>
#include <vector>

namespace feelbench::unity {

struct Reading;

/// A component that holds some of a game's values: the first half of a `Param::unityFields` entry.
struct Role {
    std::string name;
    /// For a script, how many of its known fields a component must have. 0 for one of Unity's own types.
    int leastFields = 0;
    std::vector<std::string> telltales{}; ///< Fields that tell the script, and are no parameter's.
    int weight = 0;          ///< How much having it says for a scene. A scene of weight 0 is not this game.
    std::string belongsTo{}; ///< The role whose object, or a parent or child of it, must hold this one.
};

/// What is particular to one game's Unity projects.
class GameMapping {
public:
    virtual ~GameMapping() = default;

    /// A role comes after the one that it belongs to.
    virtual std::vector<Role> roles() const = 0;

    /// Given the fields as they are written, works out what they mean, and what their absence does.
    virtual void interpret(Reading& reading) const = 0;

    virtual ExportTraits exportTraits() const { return {}; }
};

} // namespace feelbench::unity
