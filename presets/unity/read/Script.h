#pragma once

#include "simcore/unity/Snapshot.h"

#include <map>
#include <string_view>

namespace feelbench::unity {

/// What a C# file says of the types of its fields, which a text scene leaves out.
class Script {
public:
    explicit Script(std::string source);

    const std::string& source() const { return source_; }

    /// Gives fields their types, and unpacks the arrays that are written as one hexadecimal string.
    void describe(std::vector<Field>& fields) const;

private:
    struct Declaration {
        Field::Type type = Field::Type::Unknown;
        bool isArray = false;
        int depth = 0; ///< In braces. The outermost of a name wins, as a field does over a local variable.
    };

    void declare(const std::vector<std::string_view>& tokens, std::size_t at, Declaration declaration);

    std::string source_;
    std::map<std::string, Declaration, std::less<>> declared_;
};

} // namespace feelbench::unity
