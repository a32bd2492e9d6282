#pragma once

#include "simcore/params/Param.h"
#include "simcore/unity/Snapshot.h"
#include "simcore/unity/csharp/Code.h"

namespace feelbench::unity {

/// What a script declares about one of its fields, whichever object holds it.
struct FieldShape {
    ParamType type = ParamType::Float;
    bool typeIsGuessed = false;       ///< It is an int, unless the value has a fraction.
    std::optional<Range> typeRange{}; ///< All that a small or unsigned int can hold.
    std::optional<double> least{};    ///< From [Range] or [Min].
    std::optional<double> most{};
    std::vector<std::string> choices{};
    std::vector<double> numbers{}; ///< For each choice.
    std::string label{};
    std::vector<std::string>
        headings{}; ///< Its [Header], and then the classes, lists and curve that it is in.
    std::string help{};
    int promise = 0; ///< How likely it is to matter for how the game plays. Above 0, it is likely.
};

/// Empty for what is not a number, a switch or an enum of the project's own, such as text or an event's
/// plumbing.
std::optional<FieldShape> shapeOfField(const csharp::Code& code, const csharp::Class& script,
                                       std::string_view path);
/// The same for Unity's own components and settings, of which only a few fields are offered.
std::optional<FieldShape> shapeOfEngineField(std::string_view componentType, std::string_view path);

/// The same for a script whose C# is not there. A text file does not tell an int from a float.
std::optional<FieldShape> guessedShapeOf(const Field& field);

/// As Unity's Inspector shows a name: "m_topSpeed" is "Top Speed".
std::string inWords(std::string_view name);

} // namespace feelbench::unity
