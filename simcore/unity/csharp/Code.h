#pragma once

#include "simcore/unity/csharp/Class.h"

#include <deque>
#include <map>

namespace feelbench::csharp {

/// The classes of one project. They are known by their names, without namespaces.
class Code {
public:
    struct File {
        std::string name; ///< From the top of the project.
        std::string source;
    };

    /// Those past these limits are left out.
    static constexpr std::size_t kMaxClasses = 100'000;
    static constexpr int kMaxOfOneName = 64;

    explicit Code(std::vector<File> files = {});
    Code(const Code&) = delete;
    Code& operator=(const Code&) = delete;

    const std::deque<Class>& classes() const { return classes_; }

    /// Of several with that name, one in the same file as `user`, or else the first. Null if there is none.
    const Class* find(std::string_view name, const Class* user = nullptr) const;

    /// Whether `find` has to guess.
    bool isAmbiguous(std::string_view name, const Class& user) const;
    /// The class that Unity takes a file to hold: the one named after it, or else its first script.
    const Class* classOfFile(std::string_view file) const;

    /// Whether any code that can run names that member.
    bool uses(const Class& owner, const Member& member) const;

private:
    void add(Class declared);

    std::vector<File> files_;
    std::deque<Class> classes_;
    std::multimap<std::string_view, Class*> byName_;
};

/// A class's own methods that can run: those that Unity or another class can call, and those that they name.
/// With `afterStart`, not those that are over once the scene has started.
std::vector<const Method*> liveMethodsOf(const Class& owner, bool afterStart = false);

} // namespace feelbench::csharp
