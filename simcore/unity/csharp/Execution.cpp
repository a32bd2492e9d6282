#include "simcore/unity/csharp/Interpreter.h"

#include <ranges>

namespace feelbench::csharp {

Interpreter::Step::Step(Interpreter& interpreter, std::size_t work) : depth_(interpreter.depth_) {
    constexpr std::size_t kMostInACall = 500'000;
    constexpr std::size_t kMostInAll = 3'000'000;
    constexpr int kDeepest = 300;
    if (depth_ == 0)
        interpreter.workBeforeCall_ = interpreter.work_;
    interpreter.work_ += std::min(work, kMostInACall + 1);
    if (interpreter.work_ - interpreter.workBeforeCall_ > kMostInACall || interpreter.work_ > kMostInAll ||
        depth_ >= kDeepest)
        throw TooMuchWork();
    ++depth_;
}

Value* Interpreter::Frame::local(std::string_view name) {
    for (auto& [known, value] : std::views::reverse(locals))
        if (known == name)
            return &value;
    return nullptr;
}

Instance& Interpreter::create(std::string_view type, const Class* declared) {
    constexpr std::size_t kWork = 8; // so that memory is bounded as time is
    const Step step(*this, kWork);
    Instance& instance = instances_.emplace_back(Instance{type, declared});
    if (declared != nullptr)
        initialise(instance, *declared, false);
    return instance;
}

Instance& Interpreter::staticsOf(std::string_view type) {
    Instance*& statics = statics_[type];
    if (statics == nullptr) {
        statics = &instances_.emplace_back(Instance{type, code_.find(type)});
        if (statics->declared != nullptr)
            initialise(*statics, *statics->declared, true);
    }
    return *statics;
}

void Interpreter::initialise(Instance& instance, const Class& declared, bool statics) {
    const Step step(*this, declared.members.size());
    if (declared.base != nullptr && !statics)
        initialise(instance, *declared.base, statics);
    Frame frame{&instance};
    Value previous = -1;
    for (const Member& member : declared.members) {
        if (member.isStatic != statics)
            continue;
        previous = member.initialiser ? converted(evaluate(*member.initialiser, frame), member.type)
                   : declared.kind == Class::Kind::Enum ? applied("+", previous, 1)
                                                        : emptyOf(member.type, &declared);
        instance.fields[member.name] = previous;
    }
}

Value Interpreter::emptyOf(const Type& type, const Class* user) {
    const Class* declared = type.isList ? nullptr : code_.find(type.name, user);
    if (declared == nullptr || declared->kind == Class::Kind::Class)
        return defaultOf(type);
    return declared->kind == Class::Kind::Enum ? Value(0) : &create(type.name, declared);
}

Value Interpreter::call(Instance& self, std::string_view method, std::vector<Value> arguments) {
    // Unity also calls a message that leaves its parameter out.
    const Method* found = self.declared != nullptr ? self.declared->method(method, 0) : nullptr;
    return found != nullptr ? invoke(self, *found, arguments) : Value();
}

/// The arguments are left as the method leaves its parameters, for `ref` and `out`.
Value Interpreter::invoke(Instance& self, const Method& method, std::span<Value> arguments) {
    Frame frame{&self, &method};
    for (const auto& [name, type] : method.parameters)
        frame.locals.emplace_back(name, frame.locals.size() < arguments.size()
                                            ? converted(arguments[frame.locals.size()], type)
                                            : Value());
    execute(method.body(), frame);
    for (std::size_t index = 0; index < std::min(arguments.size(), method.parameters.size()); ++index)
        arguments[index] = frame.locals[index].second;
    return converted(frame.result, method.result);
}

Interpreter::Flow Interpreter::execute(const Node& node, Frame& frame) {
    const Step step(*this);
    switch (node.kind) {
    case Node::Kind::Block: {
        const std::size_t outer = frame.locals.size();
        const Flow flow = executeAll(node.children, frame);
        if (!node.text.empty())
            frame.locals.resize(outer);
        return flow;
    }
    case Node::Kind::Declare: {
        const Value value =
            node.children.empty() ? emptyOf(node.type, frame.self->declared) : evaluate(node[0], frame);
        frame.locals.emplace_back(node.text, converted(value, node.type));
        return Flow::Next;
    }
    case Node::Kind::Choice: return execute(node[isTrue(evaluate(node[0], frame)) ? 1 : 2], frame);
    case Node::Kind::Loop: return loop(node, frame);
    case Node::Kind::ForEach: return forEach(node, frame);
    case Node::Kind::Switch: return switchOn(node, frame);
    case Node::Kind::Jump:
        if (!node.children.empty())
            frame.result = evaluate(node[0], frame);
        return node.text == "break" ? Flow::Break : node.text == "continue" ? Flow::Continue : Flow::Return;
    case Node::Kind::Unread:
        if (node.line > 0)
            ran_.emplace(&node, frame.method);
        return Flow::Next;
    default: evaluate(node, frame); return Flow::Next;
    }
}

Interpreter::Flow Interpreter::executeAll(std::span<const Node> nodes, Frame& frame) {
    for (const Node& node : nodes)
        if (const Flow flow = execute(node, frame); flow != Flow::Next)
            return flow;
    return Flow::Next;
}

Interpreter::Flow Interpreter::loop(const Node& node, Frame& frame) {
    for (bool isDue = node.text == "do"; isDue || isTrue(evaluate(node[0], frame)); isDue = false) {
        if (const Flow flow = execute(node[1], frame); flow == Flow::Break || flow == Flow::Return)
            return flow == Flow::Break ? Flow::Next : flow;
        execute(node[2], frame);
    }
    return Flow::Next;
}

Interpreter::Flow Interpreter::forEach(const Node& node, Frame& frame) {
    const Instance* list = instanceOf(evaluate(node[0], frame));
    Flow flow = Flow::Next;
    for (std::size_t index = 0;
         list != nullptr && index < list->elements.size() && flow != Flow::Break && flow != Flow::Return;
         ++index) {
        const std::size_t outer = frame.locals.size();
        frame.locals.emplace_back(node.text, list->elements[index]);
        flow = execute(node[1], frame);
        frame.locals.resize(outer);
    }
    return flow == Flow::Return ? flow : Flow::Next;
}

Interpreter::Flow Interpreter::switchOn(const Node& node, Frame& frame) {
    const Value value = evaluate(node[0], frame);
    std::size_t section = node.children.size();
    for (std::size_t index = 1; index < node.children.size(); ++index) {
        const Node& label = node[index];
        if (label.kind != Node::Kind::Case)
            continue;
        const bool matches =
            !label.children.empty() && isTrue(applied("==", value, evaluate(label[0], frame)));
        section = matches || label.children.empty() ? index : section;
        if (matches)
            break;
    }
    const Flow flow = executeAll(std::span(node.children).subspan(section), frame);
    return flow == Flow::Break ? Flow::Next : flow;
}

} // namespace feelbench::csharp
