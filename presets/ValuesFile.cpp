#include "presets/ValuesFile.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <nlohmann/json.hpp>

#include <set>

namespace feelbench {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kMaxEntries = 250'000;
constexpr std::size_t kMaxNested = 2000;
constexpr std::size_t kMaxWarnings = 20;

std::string jsonString(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::ptrdiff_t lineAt(std::string_view text, std::size_t position) {
    return 1 + std::ranges::count(text.substr(0, position), '\n');
}

/// Where `key` is given a value, in any letter case. Mentions in text and in line comments do not count.
std::vector<std::size_t> placesOf(std::string_view key, std::string_view text) {
    const std::string lower = lowerCase(text);
    const std::string quoted = lowerCase(jsonString(key));
    std::vector<std::size_t> places;
    for (std::size_t at = lower.find(quoted); at != std::string::npos && places.size() < 2;
         at = lower.find(quoted, at + 1)) {
        if (!trimmed(text.substr(at + quoted.size())).starts_with(':'))
            continue;
        const std::string_view before = text.substr(0, at);
        if (!trimmed(before.substr(before.rfind('\n') + 1)).starts_with("//"))
            places.push_back(at);
    }
    return places;
}

std::string messageAt(const std::string& source, std::string_view text, std::optional<std::size_t> position,
                      std::string_view message) {
    if (!position)
        return fmt::format("{}: {}", source, message);
    return fmt::format("{}:{}: {}", source, lineAt(text, *position), message);
}

/// The library's message, without its error code and position.
std::string causeOf(const Json::exception& error) {
    std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find(' ') + 1);
    return std::string(message.substr(0, std::min(message.find("; last read"), std::size_t{120})));
}

/// The unquoted word that ends at or runs through `position`.
std::string_view wordAt(std::string_view text, std::size_t position) {
    constexpr std::string_view kBreaks = " \t\r\n:,[]{}";
    const std::size_t start = text.substr(0, position).find_last_of(kBreaks) + 1;
    return text.substr(start, text.find_first_of(kBreaks, start) - start);
}

/// Names the slips that people make when they edit by hand, which the library's message would not.
std::string describeSyntaxError(std::string_view text, const std::string& source,
                                const Json::parse_error& error) {
    if (const std::size_t marker = text.find("\n<<<<<<<"); marker != std::string_view::npos)
        return messageAt(source, text, marker + 1, localised("an unresolved merge conflict"));

    const std::size_t position = std::min(error.byte - 1, text.size());
    const std::string_view rest = text.substr(position);
    const auto invalid = [&](std::size_t at, std::string_view cause) {
        return messageAt(source, text, at, localised("not valid JSON: {}", cause));
    };
    if (rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("„") || rest.starts_with('\''))
        return invalid(position, localised("keys and text go in straight double quotes"));
    if (causeOf(error) == "invalid literal")
        return invalid(position, localised("{} is not a number, true, false or text in double quotes",
                                           inQuotes(wordAt(text, position))));

    constexpr std::string_view kDigits = "0123456789";
    if (const std::size_t comma = text.rfind(',', position); comma != std::string_view::npos && comma > 0) {
        const std::string_view after = text.substr(comma + 1, position - comma);
        if (trimmed(after) == "}")
            return invalid(comma, localised("remove the comma after the last value"));
        if (kDigits.find(text[comma - 1]) != std::string_view::npos && !after.empty() &&
            after.find_first_not_of(kDigits) == std::string_view::npos)
            return invalid(comma, localised("write numbers with a decimal point and no thousands separator"));
    }
    return invalid(position, causeOf(error));
}

/// The key that a message names first, in whichever language it is.
std::string_view firstKeyIn(std::string_view message, const Schema& schema) {
    const auto place = [message](const Param& param) {
        return std::pair(message.find(param.key), -std::ssize(param.key)); // one key may begin another
    };
    const auto first = std::ranges::min_element(schema, {}, place);
    return first != schema.end() && place(*first).first != std::string_view::npos ? first->key
                                                                                  : std::string_view();
}

Json parseJson(std::string_view text, const std::string& source) {
    if (trimmed(text).empty())
        throw InputError(localised("{}: the file is empty", source));

    std::vector<std::set<std::string>> keysByDepth(ValuesFile::kMaxDepth + 2);
    std::size_t entries = 0;
    std::size_t nested = 0;
    std::string lastKey;
    const auto atLastKey = [&](std::string_view message) {
        const std::vector<std::size_t> places = placesOf(lastKey, text);
        return messageAt(source, text, places.empty() ? std::nullopt : std::optional(places.back()), message);
    };
    const auto guard = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > ValuesFile::kMaxDepth)
            throw InputError(
                localised("{}: nested deeper than the limit of {} levels", source, ValuesFile::kMaxDepth));
        if (event == Json::parse_event_t::object_start)
            keysByDepth[depth + 1].clear();
        if (event == Json::parse_event_t::value && ++entries > kMaxEntries)
            throw InputError(localised("{}: more entries than the limit of {}", source, kMaxEntries));
        // The library looks through the whole of a list each time that an object in it ends.
        const bool endsNested =
            event == Json::parse_event_t::object_end || event == Json::parse_event_t::array_end;
        if (endsNested && ++nested > kMaxNested)
            throw InputError(
                localised("{}: more lists and objects than the limit of {}", source, kMaxNested));
        if (event != Json::parse_event_t::key)
            return true;
        lastKey = parsed.get<std::string>();
        if (!keysByDepth[depth].insert(lowerCase(lastKey)).second)
            throw InputError(atLastKey(localised("{} is given twice; remove one", inQuotes(lastKey))));
        return true;
    };

    try {
        return Json::parse(text, guard, true, /*ignore_comments=*/true);
    } catch (const Json::parse_error& error) {
        throw InputError(describeSyntaxError(text, source, error));
    } catch (const Json::exception& error) { // a number such as 1e999
        throw InputError(atLastKey(localised("{} cannot be read: {}", inQuotes(lastKey), causeOf(error))));
    }
}

} // namespace

ValuesFile::ValuesFile(std::string_view text, std::string source, std::string_view format)
    : text_(text), source_(std::move(source)) {
    const Json root = parseJson(text, source_);
    if (!root.is_object())
        throw InputError(localised("{}: not a {} file: it must hold one JSON object", source_, format));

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
        throw InputError(located(
            "values", localised(R"("values" must be an object of keys and values, even if it is {})", "{}")));
    for (const auto& item : values->items())
        values_.push_back(entryOf(item));
    if (const auto inherited = root.find("inherited"); inherited != root.end() && inherited->is_object())
        for (const auto& item : inherited->items())
            inherited_.push_back(entryOf(item));
}

void ValuesFile::checkHeader(std::string_view format) const {
    if (!equalIgnoringCase(field("format").value_or(""), format))
        throw InputError(located("format", localised(R"(not a {0} file: "format" must be "{0}")", format)));

    const Entry* entry = find("version");
    const std::optional<double> version = entry ? parseNumber(entry->string.value_or(entry->json)) : 1;
    if (version > kNewestVersion)
        throw InputError(
            located("version", localised("a newer Feelbench saved this file as version {}; this one "
                                         "reads up to version {}",
                                         *version, kNewestVersion)));
    if (version != 1 && version != kNewestVersion)
        throw InputError(located("version", localised(R"("version" must be 1, or 2 with a "parent")")));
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
        throw InputError(located(entry->key, localised("{} must be text in double quotes", inQuotes(name))));
    return entry->string;
}

std::optional<std::string> ValuesFile::json(std::string_view name) const {
    const Entry* entry = find(name);
    return entry && entry->json != "null" ? std::optional(entry->json) : std::nullopt;
}

void ValuesFile::warnOfOtherFields(std::initializer_list<std::string_view> known,
                                   std::vector<std::string>& warnings) const {
    std::size_t others = 0;
    for (const Entry& entry : fields_) {
        const auto isThis = [&entry](std::string_view name) { return equalIgnoringCase(entry.key, name); };
        if (isThis("format") || isThis("version") || std::ranges::any_of(known, isThis))
            continue;
        if (++others <= kMaxWarnings)
            warnings.push_back(located(
                entry.key, localised(R"({} is outside "values", so it is ignored, and saving drops it)",
                                     inQuotes(entry.key))));
    }
}

void ValuesFile::set(Values& values, const Entry& entry) const {
    try {
        values.setText(entry.key, entry.string.value_or(entry.json));
    } catch (const InputError& error) {
        throw InputError(located(entry.key, error.what()));
    }
}

std::vector<std::size_t> ValuesFile::readValues(Values& values, Unknown& unknown,
                                                std::vector<std::string>& warnings) const {
    std::vector<std::size_t> given;
    for (const Entry& entry : values_) {
        if (const auto index = values.schema().find(entry.key)) {
            set(values, entry);
            given.push_back(*index);
            continue;
        }
        unknown[entry.key] = entry.json;
        if (unknown.size() <= kMaxWarnings)
            warnings.push_back(located(entry.key, values.schema().describeUnknown(entry.key)));
    }
    if (unknown.size() > kMaxWarnings)
        warnings.push_back(localised("{}: and {}", source_,
                                     counted(std::ssize(unknown) - kMaxWarnings, "more unknown key")));
    return given;
}

bool ValuesFile::readInherited(Values& values) const {
    for (const Entry& entry : inherited_)
        if (values.schema().find(entry.key))
            set(values, entry);
    return json("inherited").has_value();
}

void ValuesFile::checkRules(const Values& values) const {
    try {
        values.checkRules();
    } catch (const InputError& error) {
        throw InputError(located(firstKeyIn(error.what(), values.schema()), error.what()));
    }
}

std::string ValuesFile::located(std::string_view key, std::string_view message) const {
    const std::vector<std::size_t> places = placesOf(key, text_);
    return messageAt(source_, text_, places.empty() ? std::nullopt : std::optional(places.front()), message);
}

std::string ValuesFile::objectOf(const Values& values, std::span<const std::size_t> indices,
                                 const Unknown& unknown) {
    std::vector<std::string> lines;
    for (const std::size_t index : indices) {
        const Param& param = values.schema()[index];
        const bool bare = param.isNumber() || param.type == ParamType::Bool;
        lines.push_back(fmt::format("    {}: {}", jsonString(param.key),
                                    bare ? values.text(index) : jsonString(values.text(index))));
    }
    for (const auto& [key, json] : unknown)
        lines.push_back(fmt::format("    {}: {}", jsonString(key), json));
    return lines.empty() ? "{}" : fmt::format("{{\n{}\n  }}", joined(lines, ",\n"));
}

std::string ValuesFile::write(std::string_view format, int version, std::span<const Field> texts,
                              std::span<const Field> members) {
    std::string text = fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {}", format, version);
    for (const auto& [name, value] : texts)
        text += fmt::format(",\n  \"{}\": {}", name, jsonString(value));
    for (const auto& [name, json] : members)
        text += fmt::format(",\n  \"{}\": {}", name, json);
    return text + "\n}\n";
}

} // namespace feelbench
