#include "presets/unity/read/Script.h"

#include "simcore/base/Ascii.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace feelbench::unity {
namespace {

bool isWordCharacter(char c) {
    return ascii::isLetterOrDigit(c) || c == '_' || !ascii::contains(c);
}

/// Words and single signs, without comments and quotations.
std::vector<std::string_view> tokensOf(std::string_view source) {
    std::vector<std::string_view> tokens;
    while (!source.empty()) {
        std::size_t length = 1;
        if (source.starts_with("//") || source.starts_with('#')) {
            length = source.find('\n');
        } else if (source.starts_with("/*")) {
            length = std::min(source.find("*/", 2), source.size()) + 2;
        } else if (source[0] == '"' || source[0] == '\'') {
            while (length < source.size() && source[length] != source[0] && source[length] != '\n')
                length += source[length] == '\\' ? 2 : 1;
            ++length;
        } else if (!ascii::isSpace(source[0])) {
            while (isWordCharacter(source[0]) && length < source.size() && isWordCharacter(source[length]))
                ++length;
            tokens.push_back(source.substr(0, length));
        }
        source.remove_prefix(std::min(length, source.size()));
    }
    return tokens;
}

Field::Type typeNamed(std::string_view name) {
    for (const std::string_view real : {"float", "double", "Vector2", "Vector3", "Vector4", "Color"})
        if (name == real)
            return Field::Type::Float;
    for (const std::string_view whole : {"int", "uint", "long", "short", "byte", "Vector2Int", "Vector3Int"})
        if (name == whole)
            return Field::Type::Int;
    return name == "bool" ? Field::Type::Bool : Field::Type::Unknown;
}

/// Four bytes an int and one a bool, the lowest first. Elements that an override has set stay as they are.
void unpack(const Field& packed, std::vector<Field>& fields, const std::vector<Field>& all) {
    const std::size_t width = packed.type == Field::Type::Bool ? 2 : 8;
    for (std::size_t at = 0; at + width <= packed.text.size(); at += width) {
        std::uint32_t bits = 0;
        for (std::size_t byte = 0; byte < width / 2; ++byte) {
            const char* digits = packed.text.data() + at + 2 * byte;
            std::uint32_t value = 0;
            std::from_chars(digits, digits + 2, value, 16);
            bits |= value << 8 * byte;
        }
        const auto number = static_cast<std::int32_t>(bits);
        const std::string path = packed.path + '[' + std::to_string(at / width) + ']';
        if (std::ranges::find(all, path, &Field::path) == all.end())
            fields.push_back({path, std::to_string(number), number, {}, packed.type, packed.file});
    }
}

} // namespace

Script::Script(std::string source) : source_(std::move(source)) {
    const std::vector<std::string_view> tokens = tokensOf(source_);
    int braces = 0;
    int parentheses = 0;
    for (std::size_t i = 0; i + 3 < tokens.size(); ++i) {
        braces += (tokens[i] == "{") - (tokens[i] == "}");
        parentheses += (tokens[i] == "(") - (tokens[i] == ")");
        const Field::Type type = typeNamed(tokens[i]);
        if (type == Field::Type::Unknown || parentheses > 0)
            continue;
        const std::size_t signs = tokens[i + 1] == "[" ? 2 : tokens[i + 1] == ">" ? 1 : 0; // int[], List<int>
        declare(tokens, i + 1 + signs, {type, signs > 0, braces});
    }
}

/// Reads "a = f(1, 2), b;".
void Script::declare(const std::vector<std::string_view>& tokens, std::size_t at, Declaration declaration) {
    constexpr std::size_t kLongestStatement = 256;
    const std::size_t end = std::min(tokens.size() - 1, at + kLongestStatement);
    while (at < end && (tokens[at + 1] == "=" || tokens[at + 1] == "," || tokens[at + 1] == ";")) {
        Declaration& known = declared_.try_emplace(std::string(tokens[at]), declaration).first->second;
        if (declaration.depth < known.depth)
            known = declaration;
        for (int open = 0; at < end && (open > 0 || tokens[at] != ","); ++at) {
            if (tokens[at] == ";")
                return;
            open += (tokens[at] == "(" || tokens[at] == "{") - (tokens[at] == ")" || tokens[at] == "}");
        }
        ++at;
    }
}

void Script::describe(std::vector<Field>& fields) const {
    constexpr std::size_t kLongestPacked = 8 * 256;
    std::vector<Field> described;
    described.reserve(fields.size());
    for (Field field : fields) {
        const std::string_view path = field.path;
        const auto found = declared_.find(path.substr(0, path.find_first_of(".[")));
        if (found != declared_.end() && field.type == Field::Type::Unknown) {
            field.type = found->second.type;
            if (found->second.isArray && field.type != Field::Type::Float && path == found->first &&
                field.text.size() <= kLongestPacked) {
                unpack(field, described, fields);
                continue;
            }
        }
        described.push_back(std::move(field));
    }
    fields = std::move(described);
}

} // namespace feelbench::unity
