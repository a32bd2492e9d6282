#include "simcore/unity/csharp/Parser.h"

namespace feelbench::csharp {

Node Parser::statement() {
    const std::size_t start = at_;
    const int line = peek().line;
    try {
        return readStatement();
    } catch (const Unreadable&) {
        at_ = start;
        skipTo({";", "{"});
        if (!at("}") || at_ == start)
            skipGroup();
        return {.line = line};
    }
}

Node Parser::readStatement() {
    const Nesting nesting(depth_);
    const Token& keyword = peek();
    if (take("if")) {
        Node condition = inParentheses();
        Node then = statement();
        return make(Node::Kind::Choice, keyword, std::move(condition), std::move(then),
                    take("else") ? statement() : Node());
    }
    if (take("while")) {
        Node condition = inParentheses();
        return make(Node::Kind::Loop, keyword, std::move(condition), statement(), Node());
    }
    if (take("do")) {
        Node body = statement();
        expect("while");
        return make(Node::Kind::Loop, keyword, inParentheses(), std::move(body), Node());
    }
    if (take("try") || take("finally") || at("{"))
        return block();
    if (at("for"))
        return forLoop();
    if (at("foreach"))
        return forEach();
    if (at("switch"))
        return switchOf();
    if (at("catch")) { // nothing throws here
        skipTo({"{"});
        skipGroup();
        return {};
    }
    Node node = atAny({"return", "yield", "throw", "break", "continue"}) ? jump() : simpleStatement();
    expect(";");
    return node;
}

Node Parser::block() {
    Node node = make(Node::Kind::Block, peek());
    expect("{");
    while (!take("}") && !atEnd())
        adopt(node, statement());
    return node;
}

/// Declarations or expressions, with commas between them. The block has no text, and so no scope of its own.
Node Parser::simpleStatement() {
    Node list{Node::Kind::Block, "", peek().line};
    take("const");
    const std::size_t start = at_;
    const std::optional<Type> declared = type();
    const bool declares = declared && peek().kind == Token::Kind::Word;
    at_ = declares ? at_ : start;
    while (!atAny({";", ")"})) {
        if (declares) {
            Node variable = make(Node::Kind::Declare, peek());
            word();
            variable.type = *declared;
            if (take("="))
                adopt(variable, initialiser(*declared));
            adopt(list, std::move(variable));
        } else {
            adopt(list, expression());
        }
        if (!take(","))
            break;
    }
    return list;
}

Node Parser::inParentheses() {
    expect("(");
    Node inner = expression();
    expect(")");
    return inner;
}

Node Parser::forLoop() {
    const Token& keyword = next();
    expect("(");
    Node start = simpleStatement();
    expect(";");
    Node condition = at(";") ? Node{Node::Kind::Name, "true"} : expression();
    expect(";");
    Node step = simpleStatement();
    expect(")");
    return make(Node::Kind::Block, keyword, std::move(start),
                make(Node::Kind::Loop, keyword, std::move(condition), statement(), std::move(step)));
}

Node Parser::forEach() {
    next();
    expect("(");
    type();
    const Token& variable = next();
    expect("in");
    Node list = expression();
    expect(")");
    return make(Node::Kind::ForEach, variable, std::move(list), statement());
}

Node Parser::switchOf() {
    const Token& keyword = next();
    Node node = make(Node::Kind::Switch, keyword, inParentheses());
    expect("{");
    while (!take("}") && !atEnd()) {
        const Token& label = peek();
        if (take("case") || take("default")) {
            adopt(node,
                  at(":") ? make(Node::Kind::Case, label) : make(Node::Kind::Case, label, expression()));
            expect(":");
        } else {
            adopt(node, statement());
        }
    }
    return node;
}

Node Parser::jump() {
    Node node = make(Node::Kind::Jump, next());
    if (node.text == "yield")
        next();
    if (!at(";"))
        adopt(node, expression());
    return node;
}

} // namespace feelbench::csharp
