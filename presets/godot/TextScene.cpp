#include "presets/godot/TextScene.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <algorithm>
#include <optional>

namespace feelbench::godot {
namespace {

class SceneScanner {
public:
    SceneScanner(std::string_view text, const std::string& source) : text_(text), source_(source) {}

    std::map<std::string, Section> scan() && {
        constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
        at_ = text_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
        if (!trimmed(text_.substr(at_)).starts_with("[gd_") && !trimmed(text_.substr(at_)).starts_with(';'))
            throw InputError(
                localised("{}: it is not one of Godot's text files; save it as .tscn or .tres", source_));
        Section other;
        Section* section = &other;
        while ((at_ = text_.find_first_not_of(" \t\r\n", at_)) != std::string_view::npos) {
            if (text_[at_] == ';') {
                at_ = text_.find_first_of("\r\n", at_);
                continue;
            }
            if (text_[at_] == '[') {
                const std::optional<std::string> object = objectOf(takeValue());
                section = object ? &sections_[*object] : &other;
            } else {
                takeProperty(*section);
            }
            section->end = std::min(text_.find_first_of("\r\n", at_), text_.size());
        }
        return std::move(sections_);
    }

private:
    [[noreturn]] void refuse(std::size_t place, const std::string& cause) const {
        throw InputError(localised("{}, line {}: {}", source_,
                                   std::ranges::count(text_.substr(0, place), '\n') + 1, cause));
    }

    /// Returns the place of the quote that closes the one at `open`.
    static std::size_t endOfString(std::string_view text, std::size_t open) {
        std::size_t at = open + 1;
        while (at < text.size() && text[at] != '"')
            at += text[at] == '\\' ? 2 : 1;
        return at;
    }

    static bool endsValue(char letter) { return letter == '\n' || letter == '\r' || letter == ';'; }

    /// Up to the end of a line that is outside all quotes and brackets.
    std::string_view takeValue() {
        const std::size_t begin = at_;
        int depth = 0;
        for (; at_ < text_.size() && (depth > 0 || !endsValue(text_[at_])); ++at_) {
            const char letter = text_[at_];
            at_ = letter == '"' ? endOfString(text_, at_) : at_;
            depth += letter == '(' || letter == '[' || letter == '{' ? 1 : 0;
            depth -= letter == ')' || letter == ']' || letter == '}' ? 1 : 0;
        }
        if (depth != 0 || at_ > text_.size())
            refuse(begin, localised("a quote or a bracket is not closed"));
        const std::string_view value = trimmed(text_.substr(begin, at_ - begin));
        at_ = begin + value.size();
        return value;
    }

    void takeProperty(Section& section) {
        const std::size_t begin = at_;
        const std::size_t equals =
            text_.find_first_of("=\n", text_[at_] == '"' ? endOfString(text_, at_) : at_);
        if (equals == std::string_view::npos || text_[equals] != '=' || equals == begin)
            refuse(begin,
                   localised("this is neither a section nor a property; is it a mark of a merge conflict?"));
        std::string_view name = trimmed(text_.substr(begin, equals - begin));
        if (name.size() > 1 && name.starts_with('"'))
            name = name.substr(1, name.size() - 2);
        at_ = std::min(text_.find_first_not_of(" \t", equals + 1), text_.size());
        const std::size_t valueBegin = at_;
        section.values[std::string(name)] = {valueBegin, takeValue().size()};
    }

    static std::optional<std::string> attributeOf(std::string_view header, std::string_view name) {
        const std::string opening = fmt::format(" {}=\"", name);
        for (std::size_t at = 0; at < header.size();
             at = header[at] == '"' ? endOfString(header, at) + 1 : at + 1) {
            if (!header.substr(at).starts_with(opening))
                continue;
            std::string value;
            for (at += opening.size(); at < header.size() && header[at] != '"'; ++at)
                value += header[header[at] == '\\' && at + 1 < header.size() ? ++at : at];
            return value;
        }
        return std::nullopt;
    }

    static std::optional<std::string> objectOf(std::string_view header) {
        if (header.starts_with("[resource"))
            return "";
        if (header.starts_with("[sub_resource "))
            return "::" + attributeOf(header, "id").value_or("");
        if (!header.starts_with("[node "))
            return std::nullopt;
        const std::optional<std::string> parent = attributeOf(header, "parent");
        const std::string name = attributeOf(header, "name").value_or("");
        if (!parent)
            return ".";
        return *parent == "." ? name : *parent + '/' + name;
    }

    std::string_view text_;
    const std::string& source_;
    std::size_t at_ = 0;
    std::map<std::string, Section> sections_;
};

} // namespace

std::map<std::string, Section> sectionsOf(std::string_view text, const std::string& source) {
    return SceneScanner(text, source).scan();
}

} // namespace feelbench::godot
