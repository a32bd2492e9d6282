#pragma once

#include "simcore/unity/csharp/Class.h"

#include <span>
#include <string>

/// What attributes and enums say, without running any code.
namespace feelbench::unity {

/// The arguments of `[Range(0, 1)]` and the like. Empty if the member has no such attribute.
std::span<const csharp::Node> argumentsOf(const csharp::Member& member, std::string_view attribute);

/// Of a literal, one of `owner`'s constants, or arithmetic on those.
std::optional<double> constantNumber(const csharp::Node& node, const csharp::Class& owner);
/// Of a string literal, or several that are joined with +. Anything else counts as empty.
std::string constantText(const csharp::Node& node);

/// One for each of its members. Empty if any cannot be worked out.
std::vector<double> numbersOfEnum(const csharp::Class& declared);

} // namespace feelbench::unity
