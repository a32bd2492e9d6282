#pragma once

#include "simcore/unity/csharp/Syntax.h"

#include <optional>
#include <string>

namespace feelbench::csharp {

/// A field, a constant, or a property without bodies.
struct Member {
    std::string_view name;
    Type type;
    int line = 0;
    std::vector<Node> attributes{}; ///< Each has its name as its text, and a Call has arguments.
    std::optional<Node> initialiser{};
    bool isPublic = false;
    bool isPrivate = true;
    bool isStatic = false; ///< So is a constant.
    bool isReadOnly = false;
    bool isProperty = false;
    bool isPartial = false; ///< Only for reading the modifiers of a class.

    bool has(std::string_view attribute) const;

    /// Whether Unity saves it, and shows it in the Inspector.
    bool isSerialised() const;

    /// In Unity's files, and for reflection.
    std::string storedName() const;
};

/// A method, a constructor, or a property's getter or setter.
struct Method {
    struct Parameter {
        std::string_view name;
        Type type;
    };

    std::string_view name;
    Type result;
    std::vector<Parameter> parameters{};
    std::string_view code{}; ///< A block, or an expression.
    int line = 0;            ///< On which that starts.
    bool isPrivate = true;
    bool isProperty = false;
    std::string_view file{};

    /// Parsed when first asked for, since few of a project's methods are ever run.
    const Node& body() const;

    mutable std::optional<Node> parsed{};
};

/// A class, a struct or an enum.
struct Class {
    enum class Kind { Class, Struct, Enum };

    Kind kind = Kind::Class;
    std::string_view name;
    std::string_view baseName{};
    bool isPartial = false;
    std::string_view file{}; ///< From the top of the project.
    std::vector<Member> members{};
    std::vector<Method> methods{};
    const Class* base = nullptr; ///< If the project has it.
    bool isSerialisable = false; ///< It has the attribute.

    /// These look in the base classes too, and give null if there is none.
    const Member* member(std::string_view wanted) const;
    const Method* method(std::string_view wanted, std::size_t arguments) const;

    /// Whether it has that name, or derives from a class that has.
    bool is(std::string_view wanted) const;
};

/// All that some active code declares, nested classes too. They point into it.
std::vector<Class> classesIn(std::string_view code);

} // namespace feelbench::csharp
