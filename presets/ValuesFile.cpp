#include "presets/ValuesFile.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace feelbench {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kMaxKeys = 2000;

std::string jsonString(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::ptrdiff_t lineAt(std::string_view text, std::size_t position) {
    return 1 + std::ranges::count(text.substr(0, position), '\n');
}

/// The library's message, without its error code and position.
std::string causeOf(const Json::exception& error) {
    std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find(' ') + 1);
    return std::string(message.substr(0, std::min(message.find("; last read"), std::size_t{120})));
}

Json parseJson(std::string_view text, const std::string& source) {
    if (trimmed(text).empty())
        throw InputError(fmt::format("{}: the file is empty", source));

    std::vector<std::set<std::string>> keysByDepth(ValuesFile::kMaxDepth + 2);
    std::size_t keys = 0;
    const auto guard = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > ValuesFile::kMaxDepth)
            throw InputError(
                fmt::format("{}: nested deeper than the limit of {} levels", source, ValuesFile::kMaxDepth));
        if (event == Json::parse_event_t::object_start)
            keysByDepth[depth + 1].clear();
        if (event != Json::parse_event_t::key)
            return true;
        if (++keys > kMaxKeys)
            throw InputError(fmt::format("{}: more keys than the limit of {}", source, kMaxKeys));
        if (const auto key = parsed.get<std::string>(); !keysByDepth[depth].insert(lowerCase(key)).second)
            throw InputError(fmt::format("{}:{}: {} is given twice; remove one", source,
                                         lineAt(text, text.rfind(jsonString(key))), inQuotes(key)));
        return true;
    };

    try {
        return Json::parse(text, guard, true, /*ignore_comments=*/true);
    } catch (const Json::parse_error& error) {
        if (const std::size_t marker = text.find("\n<<<<<<<"); marker != std::string_view::npos)
            throw InputError(
                fmt::format("{}:{}: an unresolved merge conflict", source, lineAt(text, marker + 1)));
        throw InputError(
            fmt::format("{}:{}: not valid JSON: {}", source, lineAt(text, error.byte - 1), causeOf(error)));
    } catch (const Json::exception& error) {
        throw InputError(fmt::format("{}: not valid JSON: {}", source, causeOf(error)));
    }
}

} // namespace

ValuesFile::ValuesFile(std::string_view text, std::string source, std::string_view format)
    : text_(text), source_(std::move(source)) {
    const Json root = parseJson(text, source_);
    if (!root.is_object())
        throw InputError(fmt::format("{}: not a {} file: it must hold one JSON object", source_, format));

    const auto entryOf = [](const auto& item) {
        const Json& value = item.value();
        return Entry{item.key(), value.dump(),
                     value.is_string() ? std::optional(value.get<std::string>()) : std::nullopt};
    };
    const Json* values = nullptr;
    for (const auto& item : root.items()) {
        if (equalIgnoringCase(item.key(), "values"))
            values = &item.value();
        else
            fields_.push_back(entryOf(item));
    }
    checkHeader(format);

    if (values == nullptr || !values->is_object())
        throw InputError(
            located("values", R"("values" must be an object of keys and values, even if it is {})"));
    for (const auto& item : values->items())
        values_.push_back(entryOf(item));
}

void ValuesFile::checkHeader(std::string_view format) const {
    if (!equalIgnoringCase(field("format").value_or(""), format))
        throw InputError(located("format", fmt::format(R"(not a {0} file: "format" must be "{0}")", format)));

    const Entry* entry = find("version");
    const std::optional<double> version = entry ? parseNumber(entry->string.value_or(entry->json)) : kVersion;
    if (version > kVersion)
        throw InputError(
            located("version", fmt::format("a newer Feelbench saved this file as version {}; this one "
                                           "reads up to version {}",
                                           *version, kVersion)));
    if (version != kVersion)
        throw InputError(located("version", fmt::format(R"("version" must be {})", kVersion)));
}

const ValuesFile::Entry* ValuesFile::find(std::string_view name) const {
    for (const Entry& entry : fields_)
        if (equalIgnoringCase(entry.key, name))
            return &entry;
    return nullptr;
}

std::optional<std::string> ValuesFile::field(std::string_view name) const {
    const Entry* entry = find(name);
    if (entry == nullptr || entry->json == "null")
        return std::nullopt;
    if (!entry->string)
        throw InputError(
            located(entry->key, fmt::format("{} must be text in double quotes", inQuotes(name))));
    return entry->string;
}

Values ValuesFile::values(const Schema& schema, Unknown& unknown, std::vector<std::string>& warnings) const {
    constexpr std::size_t kMaxWarnings = 20;
    Values values(schema);
    for (const Entry& entry : values_) {
        if (!schema.find(entry.key)) {
            unknown[entry.key] = entry.json;
            if (unknown.size() <= kMaxWarnings)
                warnings.push_back(located(entry.key, schema.describeUnknown(entry.key)));
            continue;
        }
        try {
            values.setText(entry.key, entry.string.value_or(entry.json));
        } catch (const InputError& error) {
            throw InputError(located(entry.key, error.what()));
        }
    }
    if (unknown.size() > kMaxWarnings)
        warnings.push_back(fmt::format("{}: and {}", source_,
                                       counted(std::ssize(unknown) - kMaxWarnings, "more unknown key")));

    try {
        values.checkRules();
    } catch (const InputError& error) {
        const std::string_view message = error.what(); // most begin with the key
        throw InputError(located(message.substr(0, message.find(' ')), message));
    }
    return values;
}

std::string ValuesFile::located(std::string_view key, std::string_view message) const {
    const std::size_t position = text_.find(jsonString(key));
    if (position == std::string::npos)
        return fmt::format("{}: {}", source_, message);
    return fmt::format("{}:{}: {}", source_, lineAt(text_, position), message);
}

std::string ValuesFile::write(std::string_view format, std::span<const Field> fields, const Values& values,
                              const Unknown& unknown) {
    std::string text = fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {},\n", format, kVersion);
    for (const auto& [name, value] : fields)
        text += fmt::format("  \"{}\": {},\n", name, jsonString(value));

    std::vector<std::string> lines;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Param& param = values.schema()[index];
        const bool bare = param.isNumber() || param.type == ParamType::Bool;
        lines.push_back(fmt::format("    \"{}\": {}", param.key,
                                    bare ? values.text(index) : jsonString(values.text(index))));
    }
    for (const auto& [key, json] : unknown)
        lines.push_back(fmt::format("    {}: {}", jsonString(key), json));
    return text + fmt::format("  \"values\": {{\n{}\n  }}\n}}\n", fmt::join(lines, ",\n"));
}

} // namespace feelbench
