#pragma once

#include <string_view>
#include <vector>

namespace feelbench::csharp {

struct Type {
    std::string_view name{}; ///< Without its namespace. Of the elements, for an array or a List.
    bool isList = false;
};

/// An expression or a statement. Its texts point into the code.
struct Node {
    /// With their children.
    enum class Kind {
        Unread, ///< What could not be parsed or, with no line, is absent.
        Number,
        Text,
        Name,
        Member,  ///< object
        Index,   ///< list, index
        Call,    ///< Name or Member, arguments…; `type` is its first type argument.
        New,     ///< arguments…, and last a Block of what is in braces
        NewList, ///< size, Block of elements
        Cast,    ///< operand
        Unary,   ///< operand; "ref" and "out" count as signs.
        Step,    ///< operand of ++ or --, which is the result as it was before
        Binary,  ///< left, right
        Choice,  ///< condition, then, otherwise; both `if` and `?:`
        Assign,  ///< target, value
        Block,   ///< statements…
        Declare, ///< the initialiser, if there is one
        Loop,    ///< condition, body, step; its text is "do" if the body comes first.
        ForEach, ///< list, body
        Switch,  ///< value, and then statements with a Case before each section
        Case,    ///< the label, unless it is `default`
        Jump     ///< Its text is return, yield, throw, break or continue, with the value if there is one.
    };

    Kind kind = Kind::Unread;
    std::string_view text{};
    int line = 0;
    std::vector<Node> children{};
    Type type{};
    int depth = 0;

    const Node& operator[](std::size_t index) const { return children[index]; }

    /// Calls `visit` for this node and all below it.
    void forEach(const auto& visit) const {
        visit(*this);
        for (const Node& child : children)
            child.forEach(visit);
    }
};

} // namespace feelbench::csharp
