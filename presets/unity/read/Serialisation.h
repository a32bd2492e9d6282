#pragma once

#include "simcore/unity/Snapshot.h"
#include "simcore/unity/csharp/Code.h"

namespace feelbench::unity {

/// Does to a script's saved fields what Unity does as it loads them.
class Serialisation {
public:
    explicit Serialisation(const csharp::Code& code) : code_(code) {}

    /// Gives the fields their present names and their types, marks those that are no longer read, unpacks
    /// arrays that are written as one hexadecimal string, and adds the numbers that only the class has.
    void load(const csharp::Class& script, std::vector<Field>& fields);

private:
    /// What a class makes of a path in a file.
    struct Meaning {
        std::string path;
        Field::Type type = Field::Type::Unknown;
        bool isStale = false;
        bool isWholeList = false;
        std::string_view elementType{}; ///< For an enum, the type that it is stored as.
    };

    Meaning meaningOf(const csharp::Class& script, std::string_view path) const;
    Field::Type typeOf(const csharp::Type& type, const csharp::Class& user) const;
    const std::vector<Field>& defaultsOf(const csharp::Class& script);

    const csharp::Code& code_;
    std::map<const csharp::Class*, std::vector<Field>> defaults_;
};

/// The names under which a class's fields are saved, with those of its bases.
std::vector<std::string> storedNamesOf(const csharp::Class& script);

/// Adds a plain field for each time that is saved as a count and a rate, as from Unity 2023.2.
void addRationalTimes(std::vector<Field>& fields);

} // namespace feelbench::unity
