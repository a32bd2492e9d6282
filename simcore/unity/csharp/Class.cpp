#include "simcore/unity/csharp/Class.h"

#include "simcore/unity/csharp/Parser.h"

#include <algorithm>

namespace feelbench::csharp {

bool Member::has(std::string_view attribute) const {
    return std::ranges::count(attributes, attribute, &Node::text) > 0;
}

bool Member::isSerialised() const {
    return !isStatic && !isReadOnly && !has("NonSerialized") &&
           ((isPublic && !isProperty) || has("SerializeField") || has("SerializeReference"));
}

std::string Member::storedName() const {
    return isProperty ? '<' + std::string(name) + ">k__BackingField" : std::string(name);
}

const Node& Method::body() const {
    if (parsed)
        return *parsed;
    Parser parser(code, line);
    if (parser.at("{"))
        return parsed.emplace(parser.statement());
    try {
        return parsed.emplace(Node{Node::Kind::Jump, "return", line, {parser.expression()}});
    } catch (const Parser::Unreadable&) {
        return parsed.emplace(Node{.line = line});
    }
}

const Member* Class::member(std::string_view wanted) const {
    if (const auto found = std::ranges::find(members, wanted, &Member::name); found != members.end())
        return &*found;
    return base != nullptr ? base->member(wanted) : nullptr;
}

const Method* Class::method(std::string_view wanted, std::size_t arguments) const {
    // With more parameters than arguments, the last ones are optional.
    const Method* best = nullptr;
    for (const Method& one : methods)
        if (one.name == wanted && one.parameters.size() >= arguments &&
            (best == nullptr || one.parameters.size() < best->parameters.size()))
            best = &one;
    return best == nullptr && base != nullptr ? base->method(wanted, arguments) : best;
}

bool Class::is(std::string_view wanted) const {
    return name == wanted || baseName == wanted || (base != nullptr && base->is(wanted));
}

} // namespace feelbench::csharp
