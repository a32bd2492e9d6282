#include "simcore/unity/csharp/Parser.h"

#include <algorithm>

namespace feelbench::csharp {

Parser::Nesting::Nesting(int& depth) : depth_(depth) {
    if (depth_ >= kMaxDepth)
        throw Unreadable();
    ++depth_;
}

void Parser::adopt(Node& parent, Node child) {
    if (child.depth >= kMaxDepth)
        throw Unreadable();
    parent.depth = std::max(parent.depth, child.depth + 1);
    parent.children.push_back(std::move(child));
}

bool Parser::atAny(std::initializer_list<std::string_view> texts) const {
    return std::ranges::find(texts, peek().text) != texts.end();
}

const Token& Parser::next() {
    return atEnd() ? peek() : tokens_[at_++];
}

bool Parser::take(std::string_view text) {
    const bool isThere = at(text);
    at_ += isThere ? 1 : 0;
    return isThere;
}

void Parser::expect(std::string_view text) {
    if (!take(text))
        throw Unreadable();
}

std::string_view Parser::word() {
    if (peek().kind != Token::Kind::Word)
        throw Unreadable();
    return next().text;
}

void Parser::skipGroup() {
    int open = 0;
    do {
        open += atAny({"(", "[", "{"}) - atAny({")", "]", "}"});
        next();
    } while (open > 0 && !atEnd());
}

std::string_view Parser::skipTo(std::initializer_list<std::string_view> stop) {
    const Token& first = peek();
    while (!atEnd() && !atAny(stop) && !atAny({")", "]", "}"}))
        skipGroup();
    return since(first);
}

std::optional<Type> Parser::type() {
    if (peek().kind != Token::Kind::Word || atAny({"new", "await"}))
        return std::nullopt;
    Type found{next().text};
    while (at(".") && peek(1).kind == Token::Kind::Word) {
        next();
        found.name = next().text;
    }
    if (const auto argument = typeArguments(); argument && found.name == "List")
        found = {argument->isList ? "" : argument->name, true};
    if (at("?") && (peek(2).text == "=" || peek(2).text == ";"))
        next();
    while (at("[") && (peek(1).text == "]" || peek(1).text == ",")) {
        found = {found.isList || peek(1).text == "," ? "" : found.name, true};
        skipGroup();
    }
    return found;
}

/// The first of "<A, B>".
std::optional<Type> Parser::typeArguments() {
    const std::size_t start = at_;
    if (depth_ < kMaxDepth && take("<")) {
        const Nesting nesting(depth_);
        const std::optional<Type> first = type();
        while (first && take(",") && type()) {
        }
        if (first && take(">"))
            return first;
    }
    at_ = start;
    return std::nullopt;
}

} // namespace feelbench::csharp
