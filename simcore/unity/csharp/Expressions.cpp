#include "simcore/unity/csharp/Parser.h"

#include <algorithm>
#include <array>

namespace feelbench::csharp {
namespace {

/// 0 for what is no binary operator.
int precedenceOf(std::string_view sign) {
    static constexpr std::array<std::array<std::string_view, 6>, 11> kLevels{
        {{"??"},
         {"||"},
         {"&&"},
         {"|"},
         {"^"},
         {"&"},
         {"==", "!="},
         {"<", ">", "<=", ">=", "is", "as"},
         {"<<"},
         {"+", "-"},
         {"*", "/", "%"}}};
    for (std::size_t level = 0; level < kLevels.size() && !sign.empty(); ++level)
        if (std::ranges::count(kLevels[level], sign) > 0)
            return static_cast<int>(level) + 1;
    return 0;
}

} // namespace

Node Parser::expression() {
    const Nesting nesting(depth_);
    Node left = binary(1);
    const Token& sign = peek();
    if (atAny({"=", "+=", "-=", "*=", "/=", "%=", "|=", "&="})) {
        next();
        return make(Node::Kind::Assign, sign, std::move(left), expression());
    }
    if (take("=>")) {
        skipTo({",", ";"});
        return {};
    }
    if (!take("?"))
        return left;
    Node then = expression();
    expect(":");
    return make(Node::Kind::Choice, sign, std::move(left), std::move(then), expression());
}

Node Parser::initialiser(const Type& type) {
    if (!at("{")) {
        Node value = expression();
        if (value.kind == Node::Kind::New && value.type.name.empty()) // "new()"
            value.type = type;
        return value;
    }
    const Token& open = peek();
    Node list = make(Node::Kind::NewList, open, Node(), braces());
    list.type = type;
    return list;
}

Node Parser::binary(int leastPrecedence) {
    Node left = unary();
    while (precedenceOf(peek().text) >= leastPrecedence) {
        const Token& sign = next();
        if (sign.text == "as")
            type();
        else
            left = make(Node::Kind::Binary, sign, std::move(left), binary(precedenceOf(sign.text) + 1));
    }
    return left;
}

Node Parser::unary() {
    const Nesting nesting(depth_);
    if (atAny({"++", "--"})) {
        const Token& sign = next();
        return make(Node::Kind::Assign, sign, unary(), Node{Node::Kind::Number, "1"});
    }
    if (atAny({"-", "+", "!", "~"})) {
        const Token& sign = next();
        return make(Node::Kind::Unary, sign, unary());
    }
    if (std::optional<Node> converted = cast())
        return std::move(*converted);
    return postfix(primary());
}

std::optional<Node> Parser::cast() {
    const std::size_t start = at_;
    const Token& open = peek();
    if (const std::optional<Type> to = take("(") ? type() : std::nullopt; to && take(")")) {
        // "(a) - b" is a difference, unless a is one of the language's own types.
        const bool isNumber = to->name == "int" || to->name == "float" || to->name == "double";
        const bool isOperand = peek().kind != Token::Kind::Sign && !atEnd() && !atAny({"is", "as"});
        if (isNumber || isOperand || at("(")) {
            Node node = make(Node::Kind::Cast, open, unary());
            node.type = *to;
            return node;
        }
    }
    at_ = start;
    return std::nullopt;
}

Node Parser::postfix(Node operand) {
    for (;;) {
        if (at("?") && peek(1).text == ".")
            next();
        const std::size_t start = at_;
        const Type typeArgument = typeArguments().value_or(Type());
        at_ = at("(") ? at_ : start;
        const Token& token = peek();
        if (take(".")) {
            operand = make(Node::Kind::Member, peek(), std::move(operand));
            word();
        } else if (take("(")) {
            const Token name{Token::Kind::Word, operand.text, token.line};
            operand = make(Node::Kind::Call, name, std::move(operand));
            operand.type = typeArgument;
            readList(operand, ")");
        } else if (take("[")) {
            operand = make(Node::Kind::Index, token, std::move(operand), expression());
            expect("]");
        } else if (atAny({"++", "--"})) {
            operand = make(Node::Kind::Step, next(), std::move(operand));
        } else {
            return operand;
        }
    }
}

Node Parser::primary() {
    if (at("new"))
        return creation();
    if (at("(") && peek(1).text == ")") { // of a lambda
        skipGroup();
        return {};
    }
    if (at("("))
        return inParentheses();
    switch (peek().kind) {
    case Token::Kind::Word: return make(Node::Kind::Name, next());
    case Token::Kind::Number: return make(Node::Kind::Number, next());
    case Token::Kind::Text: return make(Node::Kind::Text, next());
    default: throw Unreadable();
    }
}

Node Parser::creation() {
    Node node = make(Node::Kind::New, next());
    node.type = type().value_or(Type());
    if (take("[")) {
        node.kind = Node::Kind::NewList;
        adopt(node, at("]") ? Node() : expression());
        expect("]");
    } else if (take("(")) {
        readList(node, ")");
    }
    if (node.type.isList) {
        node.kind = Node::Kind::NewList;
        node.children = {Node()}; // a List's argument is only its capacity
    }
    adopt(node, at("{") ? braces() : Node{Node::Kind::Block});
    return node;
}

Node Parser::argument() {
    if (peek().kind == Token::Kind::Word && peek(1).text == ":")
        at_ += 2;
    if (!atAny({"ref", "out"}))
        return expression();
    const Token& sign = next();
    if (peek(1).kind == Token::Kind::Word) // "out RaycastHit hit"
        next();
    return make(Node::Kind::Unary, sign, expression());
}

Node Parser::braces() {
    Node list = make(Node::Kind::Block, next());
    readList(list, "}");
    return list;
}

void Parser::readList(Node& parent, std::string_view close) {
    while (!take(close)) {
        adopt(parent, argument());
        if (!at(close))
            expect(",");
    }
}

} // namespace feelbench::csharp
