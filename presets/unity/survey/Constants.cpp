#include "presets/unity/survey/Constants.h"

#include "simcore/params/Param.h"
#include "simcore/unity/csharp/Value.h"

namespace feelbench::unity {
namespace {

using csharp::Node;
using csharp::Value;

/// `stepsLeft` ends a search through constants that name each other.
Value constantOf(const Node& node, const csharp::Class& owner, int& stepsLeft) {
    if (--stepsLeft < 0)
        return {};
    switch (node.kind) {
    case Node::Kind::Number: return csharp::literalNumber(node.text);
    case Node::Kind::Cast: return csharp::converted(constantOf(node[0], owner, stepsLeft), node.type);
    case Node::Kind::Unary: return csharp::applied(node.text, constantOf(node[0], owner, stepsLeft));
    case Node::Kind::Binary: {
        const Value left = constantOf(node[0], owner, stepsLeft);
        return csharp::applied(node.text, left, constantOf(node[1], owner, stepsLeft));
    }
    case Node::Kind::Name: {
        const csharp::Member* named = owner.member(node.text);
        return named && named->isStatic && named->initialiser
                   ? constantOf(*named->initialiser, owner, stepsLeft)
                   : Value();
    }
    default: return {};
    }
}

std::string withoutEscapes(std::string_view literal) {
    const std::size_t open = literal.find('"');
    if (open == std::string_view::npos || literal.size() < open + 2)
        return {};
    const bool isVerbatim = literal.substr(0, open).find('@') != std::string_view::npos;
    literal = literal.substr(open + 1, literal.size() - open - 2);
    std::string text;
    for (std::size_t at = 0; at < literal.size(); ++at) {
        const bool isEscape = literal[at] == (isVerbatim ? '"' : '\\') && at + 1 < literal.size();
        const char letter = literal[isEscape ? ++at : at];
        const bool isBreak = isEscape ? letter == 'n' || letter == 'r' || letter == 't'
                                      : static_cast<unsigned char>(letter) < ' ';
        if (!isBreak || !text.ends_with(' '))
            text += isBreak ? ' ' : letter;
    }
    return text;
}

} // namespace

std::span<const Node> argumentsOf(const csharp::Member& member, std::string_view attribute) {
    for (const Node& node : member.attributes)
        if (node.kind == Node::Kind::Call &&
            (node.text == attribute || node.text == std::string(attribute) + "Attribute"))
            return std::span(node.children).subspan(1);
    return {};
}

std::optional<double> constantNumber(const Node& node, const csharp::Class& owner) {
    int stepsLeft = 200;
    const Value value = constantOf(node, owner, stepsLeft);
    if (const auto* real = std::get_if<float>(&value))
        return std::isfinite(*real) ? std::optional(shortestDecimal(*real)) : std::nullopt;
    return csharp::numberOf(value);
}

std::string constantText(const Node& node) {
    if (node.kind == Node::Kind::Binary && node.text == "+")
        return constantText(node[0]) + constantText(node[1]);
    return node.kind == Node::Kind::Text ? withoutEscapes(node.text) : "";
}

std::vector<double> numbersOfEnum(const csharp::Class& declared) {
    std::vector<double> numbers;
    for (const csharp::Member& member : declared.members) {
        const std::optional<double> next = numbers.empty() ? 0 : numbers.back() + 1;
        const std::optional<double> number =
            member.initialiser ? constantNumber(*member.initialiser, declared) : next;
        if (!number)
            return {};
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace feelbench::unity
