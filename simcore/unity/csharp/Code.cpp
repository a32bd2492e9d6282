#include "simcore/unity/csharp/Code.h"

#include "simcore/unity/csharp/Parser.h"

#include <algorithm>
#include <ranges>

namespace feelbench::csharp {
namespace {

/// Unity calls it once, and it does not wait.
bool isOverAtStart(const Class& owner, const Method& method) {
    return (method.name == "Awake" || method.name == "Start" || method.name == owner.name) &&
           method.result.name != "IEnumerator";
}

bool isRoot(const Method& method) {
    return !method.isPrivate || method.name == "Start" || method.name.ends_with("Update") ||
           method.name.starts_with("On");
}

/// Whether `code` names a method that waits, or names one without calling it, as for Invoke.
bool startsLater(std::string_view code, const Method& method) {
    return mentions(code, method.name) &&
           (method.result.name == "IEnumerator" || !(mentions(code, std::string(method.name) + '(') ||
                                                     mentions(code, std::string(method.name) + " (")));
}

/// Adds to `live` the methods that those in it name.
void closeOver(const Class& owner, std::vector<const Method*>& live) {
    std::multimap<std::string_view, const Method*> waiting;
    for (const Method& method : owner.methods)
        if (!isOverAtStart(owner, method))
            waiting.emplace(method.name, &method);
    for (const Method* method : live)
        std::erase_if(waiting, [method](const auto& entry) { return entry.second == method; });
    for (std::size_t next = 0; next < live.size(); ++next)
        for (const Token& token : tokensOf(live[next]->code)) {
            // Invoke and StartCoroutine take a name in quotes.
            const bool isQuoted = token.kind == Token::Kind::Text && token.text.size() > 2;
            const auto [first, last] =
                waiting.equal_range(isQuoted ? token.text.substr(1, token.text.size() - 2) : token.text);
            for (auto named = first; named != last; ++named)
                live.push_back(named->second);
            waiting.erase(first, last);
        }
}

} // namespace

std::vector<const Method*> liveMethodsOf(const Class& owner, bool afterStart) {
    std::vector<const Method*> live;
    const std::vector<const Method*> ever = afterStart ? liveMethodsOf(owner) : live;
    for (const Method& method : owner.methods)
        if (isOverAtStart(owner, method)
                ? !afterStart
                : isRoot(method) || std::ranges::any_of(ever, [&](const Method* caller) {
                      return startsLater(caller->code, method);
                  }))
            live.push_back(&method);
    closeOver(owner, live);
    return live;
}

Code::Code(std::vector<File> files) : files_(std::move(files)) {
    for (File& file : files_) {
        file.source = activeCode(std::move(file.source));
        for (Class& declared : classesIn(file.source)) {
            declared.file = file.name;
            for (Method& method : declared.methods)
                method.file = file.name;
            add(std::move(declared));
        }
    }
    for (Class& declared : classes_) {
        // A chain of bases is never a circle, and never so long that following it could overflow the stack.
        const Class* base = find(declared.baseName, &declared);
        int depth = 0;
        for (const Class* above = base; above != nullptr && depth < Parser::kMaxDepth;
             above = find(above->baseName, above))
            ++depth;
        declared.base = depth < Parser::kMaxDepth ? base : nullptr;
    }
}

void Code::add(Class declared) {
    const auto [first, last] = byName_.equal_range(declared.name);
    if (declared.isPartial && first != last && first->second->isPartial) {
        Class& whole = *first->second;
        std::ranges::move(declared.members, std::back_inserter(whole.members));
        std::ranges::move(declared.methods, std::back_inserter(whole.methods));
        whole.isSerialisable |= declared.isSerialisable;
        whole.baseName = whole.baseName.empty() ? declared.baseName : whole.baseName;
    } else if (classes_.size() < kMaxClasses && std::distance(first, last) < kMaxOfOneName) {
        Class& added = classes_.emplace_back(std::move(declared));
        byName_.emplace(added.name, &added);
    }
}

const Class* Code::find(std::string_view name, const Class* user) const {
    const auto [first, last] = byName_.equal_range(name);
    const auto near = std::find_if(first, last, [user](const auto& entry) {
        return user != nullptr && entry.second->file == user->file;
    });
    return near != last ? near->second : first != last ? first->second : nullptr;
}

bool Code::isAmbiguous(std::string_view name, const Class& user) const {
    const auto [first, last] = byName_.equal_range(name);
    const auto near =
        std::count_if(first, last, [&user](const auto& entry) { return entry.second->file == user.file; });
    return near > 1 || (near == 0 && std::distance(first, last) > 1);
}

const Class* Code::classOfFile(std::string_view file) const {
    const std::string_view name = file.substr(file.find_last_of('/') + 1);
    const auto [first, last] = byName_.equal_range(name.substr(0, name.find('.')));
    for (const auto& entry : std::ranges::subrange(first, last))
        if (entry.second->file == file || entry.second->isPartial)
            return entry.second;
    const auto script = std::ranges::find_if(classes_, [file](const Class& one) {
        return one.file == file && (one.is("MonoBehaviour") || one.is("ScriptableObject"));
    });
    return script != classes_.end() ? &*script : nullptr;
}

bool Code::uses(const Class& owner, const Member& member) const {
    const std::string afterDot = '.' + std::string(member.name);
    const auto namesIt = [&member](const Method* method) { return mentions(method->code, member.name); };
    const auto startsFromIt = [&member](const Member& other) {
        bool found = false;
        if (other.initialiser)
            other.initialiser->forEach([&](const Node& node) { found = found || node.text == member.name; });
        return found;
    };
    return std::ranges::any_of(classes_, [&](const Class& user) {
        if (user.is(owner.name) || owner.is(user.name))
            return std::ranges::any_of(liveMethodsOf(user), namesIt) ||
                   std::ranges::any_of(user.members, startsFromIt);
        return !member.isPrivate && std::ranges::any_of(user.methods, [&afterDot](const Method& method) {
            return mentions(method.code, afterDot);
        });
    });
}

} // namespace feelbench::csharp
