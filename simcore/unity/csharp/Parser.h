#pragma once

#include "simcore/unity/csharp/Syntax.h"
#include "simcore/unity/csharp/Tokens.h"

#include <optional>

namespace feelbench::csharp {

/// Steps through active code, which must outlive the nodes. Expressions.cpp and Statements.cpp have its
/// grammar.
class Parser {
public:
    /// Thrown at what the grammar lacks, and at nesting deeper than `kMaxDepth`.
    struct Unreadable : std::exception {};

    static constexpr int kMaxDepth = 100;

    explicit Parser(std::string_view code, int firstLine = 1) : tokens_(tokensOf(code, firstLine)) {}

    const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
    }
    bool atEnd() const { return peek().kind == Token::Kind::End; }
    bool at(std::string_view text) const { return peek().text == text; }
    bool atAny(std::initializer_list<std::string_view> texts) const;
    const Token& next();
    bool take(std::string_view text);
    void expect(std::string_view text);
    std::string_view word();

    /// Passes over a token, or a bracket with all that it holds.
    void skipGroup();

    /// Passes over all up to the next `stop`, or to the bracket that closes those we are in, and returns it.
    std::string_view skipTo(std::initializer_list<std::string_view> stop);

    /// The code from `first` up to here.
    std::string_view since(const Token& first) const { return {first.text.data(), peek().text.data()}; }

    /// Moves on only if there is one.
    std::optional<Type> type();

    Node expression();

    /// An expression, or the `{1, 2}` that stands for an array of that type.
    Node initialiser(const Type& type);

    /// Never throws: one that cannot be read is passed over.
    Node statement();

private:
    /// Counts one level of recursion while it lives.
    class Nesting {
    public:
        explicit Nesting(int& depth);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --depth_; }

    private:
        int& depth_;
    };

    template <class... Children>
    static Node make(Node::Kind kind, const Token& token, Children... children) {
        Node node{kind, token.text, token.line};
        (adopt(node, std::move(children)), ...);
        return node;
    }
    static void adopt(Node& parent, Node child);

    std::optional<Type> typeArguments();
    Node binary(int leastPrecedence);
    Node unary();
    std::optional<Node> cast();
    Node postfix(Node operand);
    Node primary();
    Node creation();
    Node argument();
    Node braces();
    void readList(Node& parent, std::string_view close);

    Node readStatement();
    Node block();
    Node simpleStatement();
    Node inParentheses();
    Node forLoop();
    Node forEach();
    Node switchOf();
    Node jump();

    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    int depth_ = 0;
};

} // namespace feelbench::csharp
