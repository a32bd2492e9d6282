#include "simcore/unity/csharp/Interpreter.h"

#include <cmath>

namespace feelbench::csharp {
namespace {

/// A place that held a float keeps doing so, whatever number it is given.
void store(Value& place, const Value& value) {
    place = std::holds_alternative<float>(place) ? converted(value, {"float"}) : value;
}

/// The methods of a List that change it.
bool changeList(std::vector<Value>& elements, const Use& use) {
    const double index = numberOf(use[0]).value_or(-1);
    if (use.name == "Add")
        elements.push_back(use[0]);
    else if (use.name == "Clear")
        elements.clear();
    else if (use.name == "RemoveAt" && index >= 0 && index < static_cast<double>(elements.size()))
        elements.erase(elements.begin() + static_cast<std::ptrdiff_t>(index));
    else
        return false;
    return true;
}

} // namespace

Value Interpreter::evaluate(const Node& node, Frame& frame) {
    const Step step(*this);
    switch (node.kind) {
    case Node::Kind::Number: return literalNumber(node.text);
    case Node::Kind::Text:
        return node.text.starts_with('"') && node.text.size() > 1
                   ? Value(node.text.substr(1, node.text.size() - 2))
                   : Value();
    case Node::Kind::Name: return name(node.text, frame);
    case Node::Kind::Member: return read(useOf(node, frame));
    case Node::Kind::Index: {
        const Value* found = element(node, frame);
        return found != nullptr ? *found : Value();
    }
    case Node::Kind::Call: return callOf(node, frame);
    case Node::Kind::New: return creation(node, frame);
    case Node::Kind::NewList: return list(node, frame);
    case Node::Kind::Cast: return converted(evaluate(node[0], frame), node.type);
    case Node::Kind::Unary: return applied(node.text, evaluate(node[0], frame));
    case Node::Kind::Binary: return binary(node, frame);
    case Node::Kind::Choice: return evaluate(node[isTrue(evaluate(node[0], frame)) ? 1 : 2], frame);
    case Node::Kind::Step:
    case Node::Kind::Assign: return assignment(node, frame);
    default: return {};
    }
}

Value Interpreter::name(std::string_view name, Frame& frame) {
    if (const Value* local = frame.local(name))
        return *local;
    if (name == "true" || name == "false")
        return name == "true";
    if (name == "null" || name == "this")
        return name == "this" ? frame.self : nullptr;
    return read({"", name, frame.self});
}

/// Of a Name or a Member.
Use Interpreter::useOf(const Node& member, Frame& frame) {
    if (member.kind != Node::Kind::Member)
        return {"", member.text, frame.self};
    const Value object = evaluate(member[0], frame);
    return {object == Value() ? member[0].text : "", member.text, object};
}

/// The instance that has the field or method, which for a static one is its class's.
Instance* Interpreter::holderOf(const Use& use) {
    Instance* self = use.owner.empty() ? instanceOf(use.self) : &staticsOf(use.owner);
    if (self == nullptr || self->fields.contains(use.name))
        return self;
    for (const Class* declared = self->declared; declared != nullptr; declared = declared->base)
        for (const Member& member : declared->members)
            if (member.isStatic && member.name == use.name)
                return &staticsOf(declared->name);
    return self;
}

Value Interpreter::read(const Use& use) {
    if (const auto* vector = std::get_if<Vector>(&use.self))
        return partOf(*vector, use.name);
    Instance* holder = holderOf(use);
    if (holder == nullptr)
        return {};
    if (const auto found = holder->fields.find(use.name); found != holder->fields.end())
        return found->second;
    if (const Method* getter = holder->declared != nullptr ? holder->declared->method(use.name, 0) : nullptr)
        return getter->isProperty ? invoke(*holder, *getter, {}) : Value();
    if (holder->type == "List" && (use.name == "Length" || use.name == "Count"))
        return static_cast<std::int32_t>(holder->elements.size());
    return library_(use);
}

Value Interpreter::callOf(const Node& node, Frame& frame) {
    if (node.text == "typeof" || node.text == "nameof")
        return node.children.back().text;
    Use use = useOf(node[0], frame);
    use.typeArgument = node.type.name;
    for (const Node& argument : std::span(node.children).subspan(1))
        use.arguments.push_back(evaluate(argument, frame));
    ran_.emplace(&node, frame.method);

    const bool isOfBase = use.owner == "base";
    Instance* self = isOfBase ? frame.self : holderOf(use);
    const Class* declared = self != nullptr ? self->declared : nullptr;
    declared = isOfBase && declared != nullptr ? declared->base : declared;
    const Method* method = declared != nullptr ? declared->method(use.name, use.arguments.size()) : nullptr;
    if (method == nullptr)
        return self != nullptr && self->type == "List" && changeList(self->elements, use) ? Value()
                                                                                          : library_(use);

    const Value result = invoke(*self, *method, use.arguments);
    for (std::size_t index = 0; index < use.arguments.size(); ++index)
        if (const Node& argument = node[index + 1]; argument.text == "ref" || argument.text == "out")
            assign(argument.children.empty() ? argument : argument[0], use.arguments[index], frame);
    return result;
}

Value Interpreter::creation(const Node& node, Frame& frame) {
    Use use{node.type.name, "new"};
    for (const Node& argument : std::span(node.children).first(node.children.size() - 1))
        use.arguments.push_back(evaluate(argument, frame));
    if (node.type.name.starts_with("Vector")) {
        Vector vector{};
        for (std::size_t axis = 0; axis < std::min(vector.size(), use.arguments.size()); ++axis)
            vector[axis] = static_cast<float>(numberOf(use[axis]).value_or(NAN));
        return vector;
    }

    Instance& made = create(node.type.name, code_.find(node.type.name, frame.self->declared));
    use.self = &made;
    if (made.declared == nullptr)
        library_(use);
    else if (const Method* constructor = made.declared->method(made.type, use.arguments.size());
             constructor != nullptr && constructor->parameters.size() == use.arguments.size())
        invoke(made, *constructor, use.arguments);
    for (const Node& entry : node.children.back().children)
        if (entry.kind == Node::Kind::Assign)
            store(made.fields[entry[0].text], evaluate(entry[1], frame));
    return &made;
}

Value Interpreter::list(const Node& node, Frame& frame) {
    const Type type{node.type.name};
    Instance& made = create("List");
    for (const Node& entry : node[1].children)
        made.elements.push_back(converted(evaluate(entry, frame), type));
    const Value size = evaluate(node[0], frame);
    if (const auto* count = std::get_if<std::int32_t>(&size); count != nullptr && *count > 0) {
        const Step step(*this, *count);
        while (std::ssize(made.elements) < *count)
            made.elements.push_back(emptyOf(type, frame.self->declared));
    }
    return &made;
}

Value Interpreter::binary(const Node& node, Frame& frame) {
    const Value left = evaluate(node[0], frame);
    if (node.text == "??")
        return left == defaultOf({}) ? evaluate(node[1], frame) : left;
    if (node.text != "&&" && node.text != "||")
        return applied(node.text, left, evaluate(node[1], frame));

    const bool decisive = node.text == "||";
    if (left != Value() && isTrue(left) == decisive)
        return decisive;
    const Value right = evaluate(node[1], frame);
    if (right != Value() && isTrue(right) == decisive)
        return decisive;
    return left == Value() || right == Value() ? Value() : Value(!decisive);
}

Value Interpreter::assignment(const Node& node, Frame& frame) {
    const bool isPlain = node.text == "=";
    const Value before = isPlain ? Value() : evaluate(node[0], frame);
    const Value operand = node.kind == Node::Kind::Step ? Value(1) : evaluate(node[1], frame);
    const Value after = isPlain ? operand : applied(node.text.substr(0, 1), before, operand);
    if (assign(node[0], after, frame))
        ran_.emplace(&node, frame.method);
    return node.kind == Node::Kind::Step ? before : after;
}

Value* Interpreter::element(const Node& index, Frame& frame) {
    Instance* list = instanceOf(evaluate(index[0], frame));
    const Value position = evaluate(index[1], frame);
    const auto* at = std::get_if<std::int32_t>(&position);
    return list != nullptr && at != nullptr && *at >= 0 && *at < std::ssize(list->elements)
               ? &list->elements[*at]
               : nullptr;
}

bool Interpreter::assign(const Node& target, const Value& value, Frame& frame) {
    const Step step(*this);
    if (Value* place = target.kind == Node::Kind::Index  ? element(target, frame)
                       : target.kind == Node::Kind::Name ? frame.local(target.text)
                                                         : nullptr) {
        store(*place, value);
        return false;
    }
    if (target.kind != Node::Kind::Name && target.kind != Node::Kind::Member)
        return false;

    Use use = useOf(target, frame);
    if (auto* vector = std::get_if<Vector>(&use.self);
        vector != nullptr && (use.name == "x" || use.name == "y" || use.name == "z")) {
        (*vector)[use.name[0] - 'x'] = static_cast<float>(numberOf(value).value_or(NAN));
        return assign(target[0], use.self, frame);
    }
    Instance* holder = holderOf(use);
    if (holder == nullptr)
        return false;
    const Method* setter = holder->declared != nullptr ? holder->declared->method(use.name, 1) : nullptr;
    if (std::array arguments{value}; setter != nullptr && setter->isProperty)
        invoke(*holder, *setter, arguments);
    else
        store(holder->fields[use.name], value);
    return true;
}

} // namespace feelbench::csharp
