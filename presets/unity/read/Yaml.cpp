#include "presets/unity/read/Yaml.h"

#include "simcore/base/Localised.h"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <charconv>

namespace feelbench::unity {
namespace {

bool isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\r';
}

std::string_view withoutTrailingBlanks(std::string_view text) {
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

class Parser {
public:
    Parser(std::string_view text, std::vector<Leaf>& leaves, const std::string& file, Budget& budget,
           std::vector<YamlBlock>* blocks)
        : text_(text), leaves_(leaves), file_(file), budget_(budget), blocks_(blocks) {}

    void parse() {
        skipToContent();
        if (!ended())
            block(0);
        if (!ended())
            fail(localised("this line is not indented like those before it"));
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { throw YamlError(text_.data() + at_, cause); }

    bool ended() const { return at_ >= text_.size(); }
    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n'; }
    bool breaksAt(std::size_t ahead) const { return isBlank(peek(ahead)) || peek(ahead) == '\n'; }
    bool atDash() const { return peek() == '-' && breaksAt(1); }
    bool atQuote() const { return peek() == '"' || peek() == '\''; }
    bool atBracket() const { return peek() == '{' || peek() == '['; }
    std::size_t column() const { return at_ - lineStart_; }

    void skipBlanks() {
        while (isBlank(peek()))
            ++at_;
    }

    /// Returns the number of line ends that it passed.
    int skipSpace() {
        int lines = 0;
        for (skipBlanks(); !ended() && peek() == '\n'; skipBlanks(), ++lines)
            lineStart_ = ++at_;
        return lines;
    }

    void skipToContent() {
        for (skipSpace(); peek() == '#'; skipSpace())
            takeUntil("\n");
    }

    std::string_view takeUntil(std::string_view stops) {
        const std::size_t start = at_;
        while (!ended() && std::ranges::find(stops, text_[at_]) == stops.end())
            ++at_;
        return withoutTrailingBlanks(text_.substr(start, at_ - start));
    }

    std::optional<std::size_t> keyLength() const {
        for (std::size_t length = 0; peek(length) != '\n'; ++length)
            if (peek(length) == ':' && breaksAt(length + 1))
                return length;
        return std::nullopt;
    }

    void enterKey(std::string_view key) {
        if (!path_.empty())
            path_ += '.';
        path_ += key;
    }

    void checkDepth(int depth) const {
        if (depth > kMaxDepth)
            fail(localised("fields are nested deeper than the limit of {}", kMaxDepth));
    }

    void emit(std::string text, std::size_t begin = 0, std::size_t size = 0) {
        budget_.spend(file_, 0, 1, path_.size() + text.size());
        leaves_.push_back({.path = path_,
                           .text = std::move(text),
                           .begin = static_cast<std::uint32_t>(begin),
                           .size = static_cast<std::uint32_t>(size)});
    }

    /// A map or a list, one entry a line.
    void block(int depth) {
        checkDepth(depth);
        const std::size_t indent = column();
        const std::size_t outerPath = path_.size();
        const bool isList = atDash();
        const std::size_t begin = lineStart_;
        for (std::size_t index = 0; !ended() && column() == indent && atDash() == isList; ++index) {
            if (isList) {
                ++at_;
                path_ += fmt::format("[{}]", index);
            } else {
                const auto length = keyLength();
                if (!length)
                    fail(localised("expected \"name: value\""));
                enterKey(withoutTrailingBlanks(text_.substr(at_, *length)));
                at_ += *length + 1;
            }
            entry(indent, isList, depth);
            path_.resize(outerPath);
        }
        if (blocks_ != nullptr)
            blocks_->push_back({path_, indent, begin, ended() ? text_.size() : lineStart_});
    }

    void entry(std::size_t indent, bool inList, int depth) {
        skipBlanks();
        const bool onNextLine = peek() == '\n';
        if (onNextLine) {
            skipToContent();
            if (ended() || column() < indent || (column() == indent && (inList || !atDash()))) {
                emit({});
                return;
            }
        }
        if (atBracket() || atQuote()) {
            flow(depth + 1);
            skipToContent();
        } else if ((inList || onNextLine) && (atDash() || keyLength())) {
            block(depth + 1);
        } else {
            plain(indent);
        }
    }

    void plain(std::size_t indent) {
        const std::size_t begin = at_;
        std::string text(takeUntil("\n"));
        const std::size_t size =
            withoutTrailingBlanks(std::string_view(text).substr(0, text.find(" #"))).size();
        for (int lines = skipSpace(); !ended() && column() > indent; lines = skipSpace()) {
            if (keyLength())
                fail(localised("this line is not indented like those before it"));
            fold(text, lines);
            text += takeUntil("\n");
        }
        emit(std::move(text), begin, size);
        skipToContent();
    }

    static void fold(std::string& text, int lines) {
        text += lines == 1 ? std::string(" ") : std::string(lines - 1, '\n');
    }

    void flow(int depth) {
        checkDepth(depth);
        const std::size_t begin = at_;
        if (atQuote()) {
            std::string text = quoted();
            emit(std::move(text), begin, at_ - begin);
        } else if (atBracket()) {
            collection(depth);
        } else {
            const std::string_view text = takeUntil(",]}\n");
            emit(std::string(text), begin, text.size());
        }
    }

    void collection(int depth) {
        const char close = peek() == '{' ? '}' : ']';
        const std::size_t outerPath = path_.size();
        const std::size_t first = leaves_.size();
        ++at_;
        skipSpace();
        for (std::size_t index = 0; peek() != close; ++index) {
            if (close == '}') {
                enterKey(takeUntil(":}\n"));
                if (peek() != ':')
                    fail(localised("expected \"name: value\" or }"));
                ++at_;
                skipSpace();
            } else {
                path_ += fmt::format("[{}]", index);
            }
            flow(depth + 1);
            path_.resize(outerPath);
            skipSpace();
            if (peek() == ',')
                ++at_;
            else if (peek() != close)
                fail(localised("expected a comma or {}", close));
            skipSpace();
        }
        ++at_;
        if (close == '}' && first < leaves_.size() && keyOf(leaves_[first]) == ".fileID")
            joinReference(first);
    }

    std::string_view keyOf(const Leaf& leaf) const {
        return std::string_view(leaf.path).substr(path_.size());
    }

    void joinReference(std::size_t first) {
        Leaf reference{.path = path_, .kind = Leaf::Kind::Reference};
        const std::string& id = leaves_[first].text;
        if (std::from_chars(id.data(), id.data() + id.size(), reference.id).ec != std::errc())
            fail(localised("a fileID is not a 64-bit number"));
        if (first + 1 < leaves_.size() && keyOf(leaves_[first + 1]) == ".guid")
            reference.text = std::move(leaves_[first + 1].text);
        leaves_.resize(first);
        leaves_.push_back(std::move(reference));
    }

    std::string quoted() {
        const char quote = text_[at_++];
        std::string text;
        while (!ended()) {
            if (peek() == '\n') {
                text.resize(withoutTrailingBlanks(text).size());
                fold(text, skipSpace());
                continue;
            }
            const char c = text_[at_++];
            if (c == '\\' && quote == '"')
                escape(text);
            else if (c != quote)
                text += c;
            else if (quote == '\'' && peek() == quote)
                text += text_[at_++];
            else
                return text;
        }
        fail(localised("a quotation is not closed"));
    }

    void escape(std::string& text) {
        if (peek() == '\r' || peek() == '\n') {
            skipSpace();
            return;
        }
        constexpr std::string_view kLetters = "abtnvfre0";
        constexpr std::string_view kMeanings("\a\b\t\n\v\f\r\x1B\0", kLetters.size());
        const char letter = text_[at_++];
        if (letter == 'x' || letter == 'u' || letter == 'U')
            utf8::append(codePoint(letter == 'x' ? 2 : letter == 'u' ? 4 : 8), std::back_inserter(text));
        else
            text += kLetters.find(letter) < kLetters.size() ? kMeanings[kLetters.find(letter)] : letter;
    }

    std::uint32_t codePoint(std::size_t digits) {
        std::uint32_t code = hex(digits);
        if (code >= 0xD800 && code < 0xDC00 && peek() == '\\' && peek(1) == 'u') {
            at_ += 2;
            code = 0x10000 + ((code - 0xD800) << 10) + (hex(4) & 0x3FF);
        }
        return code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? 0xFFFD : code;
    }

    std::uint32_t hex(std::size_t digits) {
        const std::string_view text = text_.substr(at_, digits);
        std::uint32_t code = 0;
        if (text.size() < digits ||
            std::from_chars(text.data(), text.data() + digits, code, 16).ptr != text.data() + digits)
            fail(localised("an escape lacks its hexadecimal digits"));
        at_ += digits;
        return code;
    }

    std::string_view text_;
    std::vector<Leaf>& leaves_;
    const std::string& file_;
    Budget& budget_;
    std::vector<YamlBlock>* blocks_;
    std::size_t at_ = 0;
    std::size_t lineStart_ = 0;
    std::string path_;
};

} // namespace

void parseYaml(std::string_view fields, std::vector<Leaf>& leaves, const std::string& file, Budget& budget,
               std::vector<YamlBlock>* blocks) {
    Parser(fields, leaves, file, budget, blocks).parse();
}

} // namespace feelbench::unity
