#pragma once

#include "simcore/unity/csharp/Code.h"
#include "simcore/unity/csharp/Value.h"

#include <functional>
#include <span>
#include <utility>

namespace feelbench::csharp {

/// A use of a method or property that the project does not declare.
struct Use {
    std::string_view owner; ///< The word before the dot, where that is no object: "Mathf".
    std::string_view name;  ///< "new" for a constructor, whose `self` has just been made.
    Value self{};
    std::vector<Value> arguments{};
    std::string_view typeArgument{};

    Value operator[](std::size_t index) const {
        return index < arguments.size() ? arguments[index] : Value();
    }
};

/// Runs a project's C# on values of its own. Nothing outside it can be reached but through the library.
/// Where C# would throw, it goes on with Unknown. A coroutine runs up to its first `yield`.
class Interpreter {
public:
    /// Thrown past a fixed number of steps in one call or in all, or of nested ones.
    struct TooMuchWork : std::exception {};

    /// Counts a step, and one level of recursion while it lives.
    class Step {
    public:
        explicit Step(Interpreter& interpreter, std::size_t work = 1);
        Step(const Step&) = delete;
        Step& operator=(const Step&) = delete;
        ~Step() { --depth_; }

    private:
        int& depth_;
    };

    /// Each node with the method that holds it.
    using Ran = std::map<const Node*, const Method*>;
    using Library = std::function<Value(const Use&)>;

    /// `code` must outlive it.
    explicit Interpreter(
        const Code& code, Library library = [](const Use&) { return Value(); })
        : code_(code), library_(std::move(library)) {}

    /// With its initialisers run. Instances last as long as the interpreter.
    Instance& create(std::string_view type, const Class* declared = nullptr);

    /// The static members of a class, or what has been assigned to those of one that the project lacks.
    Instance& staticsOf(std::string_view type);

    /// Does nothing if there is no such method.
    Value call(Instance& self, std::string_view method, std::vector<Value> arguments = {});

    /// The calls, assignments to fields and unread statements that have been reached since this was last
    /// asked.
    Ran takeRan() { return std::exchange(ran_, {}); }

private:
    enum class Flow { Next, Break, Continue, Return };

    struct Frame {
        Instance* self;
        const Method* method = nullptr;
        std::vector<std::pair<std::string_view, Value>> locals{};
        Value result{};

        Value* local(std::string_view name);
    };

    void initialise(Instance& instance, const Class& declared, bool statics);
    Value emptyOf(const Type& type, const Class* user);
    Value invoke(Instance& self, const Method& method, std::span<Value> arguments);

    Flow execute(const Node& node, Frame& frame);
    Flow executeAll(std::span<const Node> nodes, Frame& frame);
    Flow loop(const Node& node, Frame& frame);
    Flow forEach(const Node& node, Frame& frame);
    Flow switchOn(const Node& node, Frame& frame);

    Value evaluate(const Node& node, Frame& frame);
    Value name(std::string_view name, Frame& frame);
    Use useOf(const Node& member, Frame& frame);
    Instance* holderOf(const Use& use);
    Value read(const Use& use);
    Value callOf(const Node& node, Frame& frame);
    Value creation(const Node& node, Frame& frame);
    Value list(const Node& node, Frame& frame);
    Value binary(const Node& node, Frame& frame);
    Value assignment(const Node& node, Frame& frame);
    Value* element(const Node& index, Frame& frame);
    /// Returns whether that was a field.
    bool assign(const Node& target, const Value& value, Frame& frame);

    const Code& code_;
    Library library_;
    std::deque<Instance> instances_;
    std::map<std::string_view, Instance*> statics_;
    Ran ran_;
    std::size_t work_ = 0;
    std::size_t workBeforeCall_ = 0;
    int depth_ = 0;
};

} // namespace feelbench::csharp
