#include "simcore/unity/csharp/Tokens.h"

#include "simcore/base/Ascii.h"

#include <algorithm>
#include <span>
#include <utility>

namespace feelbench::csharp {
namespace {

bool isWordLetter(char c) {
    return ascii::isLetterOrDigit(c) || c == '_' || !ascii::contains(c);
}

bool isDigitAt(std::string_view code, std::size_t at) {
    return at < code.size() && code[at] >= '0' && code[at] <= '9';
}

/// 0 unless the code starts with a string or a character.
std::size_t quotationLength(std::string_view code) {
    const std::size_t open = code.substr(0, 3).find_first_not_of("@$");
    if (open == std::string_view::npos || (code[open] != '"' && code[open] != '\''))
        return 0;
    const bool isVerbatim = code.substr(0, open).find('@') != std::string_view::npos;
    for (std::size_t at = open + 1; at < code.size(); ++at) {
        if (isVerbatim ? code.substr(at).starts_with("\"\"") : code[at] == '\\')
            ++at;
        else if (code[at] == code[open] || (code[at] == '\n' && !isVerbatim))
            return at + 1;
    }
    return code.size();
}

std::size_t numberLength(std::string_view code) {
    const auto goesOn = [code](std::size_t at) {
        const bool isExponent = (code[at] == '-' || code[at] == '+') && ascii::upperCase(code[at - 1]) == 'E';
        return isWordLetter(code[at]) || ((code[at] == '.' || isExponent) && isDigitAt(code, at + 1));
    };
    std::size_t length = 1;
    while (length < code.size() && goesOn(length))
        ++length;
    return length;
}

Token firstToken(std::string_view code, int line) {
    if (const std::size_t length = quotationLength(code))
        return {Token::Kind::Text, code.substr(0, length), line};
    if (isDigitAt(code, code[0] == '.' ? 1 : 0))
        return {Token::Kind::Number, code.substr(0, numberLength(code)), line};
    if (isWordLetter(code[0]))
        return {Token::Kind::Word, {code.begin(), std::ranges::find_if_not(code, isWordLetter)}, line};
    // ">>" is left as two, for the end of List<List<int>>.
    constexpr std::string_view kPairs = "== != <= >= && || ++ -- += -= *= /= %= |= &= => ?? << ";
    for (std::size_t pair = 0; pair < kPairs.size(); pair += 3)
        if (code.starts_with(kPairs.substr(pair, 2)))
            return {Token::Kind::Sign, code.substr(0, 2), line};
    return {Token::Kind::Sign, code.substr(0, 1), line};
}

/// Follows `#if` and its kin.
class Conditions {
public:
    bool areMet() const { return open_.empty() || open_.back() == Branch::Taken; }

    void read(std::string_view directive) {
        const std::vector<Token> tokens = tokensOf(directive.substr(1, directive.find("//") - 1));
        const std::string_view word = tokens.front().text;
        if (word == "if")
            open_.push_back(areMet() ? Branch::NotYet : Branch::Over);
        if (open_.empty())
            return;
        Branch& branch = open_.back();
        if (word == "endif")
            open_.pop_back();
        else if (word == "if" || word == "elif" || word == "else")
            branch = branch != Branch::NotYet           ? Branch::Over
                     : word == "else" || isTrue(tokens) ? Branch::Taken
                                                        : Branch::NotYet;
    }

private:
    enum class Branch { NotYet, Taken, Over };

    /// What is known of one pair of parentheses so far.
    struct Group {
        bool anyTerm = false;
        bool thisTerm = true;
        bool negated = false;

        void add(bool operand) { thisTerm = operand != std::exchange(negated, false) && thisTerm; }
        bool value() const { return anyTerm || thisTerm; }
    };

    static bool isTrue(const std::vector<Token>& tokens) {
        std::vector<Group> groups(1);
        for (const auto& [kind, text, line] : std::span(tokens).subspan(1)) {
            Group& group = groups.back();
            if (kind == Token::Kind::Word) {
                group.add(text == "true" || text == "UNITY_STANDALONE" || text.ends_with("_OR_NEWER"));
            } else if (text == "!") {
                group.negated = !group.negated;
            } else if (text == "||") {
                group = {group.value()};
            } else if (text == "(") {
                groups.emplace_back();
            } else if (text == ")" && groups.size() > 1) {
                groups[groups.size() - 2].add(group.value());
                groups.pop_back();
            }
        }
        return groups.front().value();
    }

    std::vector<Branch> open_;
};

} // namespace

std::string activeCode(std::string source) {
    Conditions conditions;
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view rest = std::string_view(source).substr(at);
        std::size_t length = 1;
        bool isBlanked = true;
        if (rest.starts_with("//") || rest.starts_with('#')) {
            length = std::min(rest.find('\n'), rest.size());
            if (rest.starts_with('#'))
                conditions.read(rest.substr(0, length));
        } else if (conditions.areMet() && rest.starts_with("/*")) {
            length = std::min(rest.find("*/", 2), rest.size() - 2) + 2;
        } else if (constexpr std::string_view kNoBreakSpace = "\xC2\xA0"; rest.starts_with(kNoBreakSpace)) {
            length = kNoBreakSpace.size(); // C# takes it for a blank, and code copied from a web page has it
        } else if (conditions.areMet()) {
            length = std::max<std::size_t>(quotationLength(rest), 1);
            isBlanked = false;
        }
        if (isBlanked)
            std::ranges::replace_if(
                std::span(source).subspan(at, length), [](char c) { return c != '\n'; }, ' ');
        at += length;
    }
    return source;
}

std::vector<Token> tokensOf(std::string_view code, int firstLine) {
    std::vector<Token> tokens;
    int line = firstLine;
    while (!code.empty()) {
        std::string_view passed = code.substr(0, 1);
        if (!ascii::isSpace(code[0]))
            passed = tokens.emplace_back(firstToken(code, line)).text;
        line += static_cast<int>(std::ranges::count(passed, '\n'));
        code.remove_prefix(passed.size());
    }
    tokens.push_back({Token::Kind::End, code, line});
    return tokens;
}

bool mentions(std::string_view code, std::string_view words) {
    const auto joins = [code](std::size_t at) {
        return at > 0 && at < code.size() && isWordLetter(code[at - 1]) && isWordLetter(code[at]);
    };
    for (std::size_t at = code.find(words); at != std::string_view::npos; at = code.find(words, at + 1))
        if (!joins(at) && !joins(at + words.size()))
            return true;
    return false;
}

} // namespace feelbench::csharp
