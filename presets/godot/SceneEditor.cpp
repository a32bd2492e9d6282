#include "presets/godot/SceneEditor.h"

#include "presets/unity/write/Encoding.h"
#include "presets/unity/write/ProjectEditor.h"
#include "simcore/base/Hash.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"

#include <charconv>

namespace feelbench::godot {
namespace {

constexpr std::string_view kAxes = "xyz";

/// "jump.y" is the property "jump", and its axis 1.
std::pair<std::string, std::optional<std::size_t>> partsOf(const std::string& field) {
    const std::size_t dot = field.find('.');
    if (dot == std::string::npos)
        return {field, std::nullopt};
    return {field.substr(0, dot), kAxes.find(field.back())};
}

std::optional<double> numberOfText(std::string_view text) {
    if (text == "true" || text == "false")
        return text == "true" ? 1 : 0;
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

std::int64_t idOfObject(std::string_view object) {
    return object.empty() ? 0 : static_cast<std::int64_t>(hashText(object) >> 1);
}

SceneEditor::SceneEditor(const std::filesystem::path& project, std::span<const ProjectParam> parameters)
    : root_(std::filesystem::canonical(project)) {
    for (const ProjectParam& one : parameters)
        if (!one.isGone)
            parameters_.emplace(one.place, one);
}

void SceneEditor::scan(File& file, const std::string& name) {
    file.sections.clear();
    for (auto& [object, section] : sectionsOf(file.text, name))
        file.sections.emplace(idOfObject(object), std::move(section));
}

SceneEditor::File& SceneEditor::open(const std::string& name) {
    if (const auto found = files_.find(name); found != files_.end())
        return found->second;
    if (name.ends_with(".gd") || name.ends_with(".cs"))
        throw InputError(localised("only the script {} holds it; change it there", name));
    const std::string text = readFileBytes(root_ / pathFromText(name), unity::kMaxFileBytes);
    File file{text, text};
    scan(file, name);
    return files_[name] = std::move(file);
}

std::optional<Section::Span> SceneEditor::spanOf(const File& file, const unity::FieldPlace& place) {
    const auto [property, axis] = partsOf(place.field);
    const Section& section = file.sections.at(place.component);
    const auto found = section.values.find(property);
    if (found == section.values.end())
        return std::nullopt;
    if (!axis)
        return found->second;
    std::string_view rest = std::string_view(file.text).substr(found->second.begin, found->second.size);
    for (std::size_t skipped = 0; skipped <= std::min(*axis, kAxes.size()); ++skipped)
        rest.remove_prefix(std::min(rest.find_first_of("(,"), rest.size() - 1) + 1);
    const std::string_view part = trimmed(rest.substr(0, rest.find_first_of(",)")));
    return part.empty()
               ? Section::Span()
               : Section::Span{static_cast<std::size_t>(part.data() - file.text.data()), part.size()};
}

std::optional<FieldEditor::Held> SceneEditor::read(const unity::FieldPlace& place) {
    const File& file = open(place.file);
    if (!file.sections.contains(place.component))
        return std::nullopt;
    std::optional<double> number;
    if (const std::optional<Section::Span> span = spanOf(file, place))
        number = numberOfText(std::string_view(file.text).substr(span->begin, span->size));
    else if (const auto known = parameters_.find(place); known != parameters_.end())
        number = known->second.initial;
    return number ? std::optional(Held{*number}) : std::nullopt;
}

/// Godot writes a whole float as "2.0", but as "2" within a vector.
std::string SceneEditor::textFor(const unity::FieldPlace& place, double number, std::string_view old) const {
    const auto known = parameters_.find(place);
    const auto is = [&](ParamType type) {
        return known != parameters_.end() && known->second.param.type == type;
    };
    if (is(ParamType::Bool) || old == "true" || old == "false")
        return number != 0 ? "true" : "false";
    const bool isFloat = is(ParamType::Float) || old.find('.') != std::string_view::npos;
    const bool needsPoint = isFloat && number == std::trunc(number) && !partsOf(place.field).second;
    return unity::textOfNumber(number) + (needsPoint ? ".0" : "");
}

std::optional<std::string> SceneEditor::wholeValue(const unity::FieldPlace& place, double number) const {
    const auto [property, axis] = partsOf(place.field);
    if (!axis)
        return textFor(place, number, {});
    std::vector<std::string> parts;
    for (const char letter : kAxes) {
        const auto part = parameters_.find({place.file, place.component, property + '.' + letter});
        const std::optional<double> initial = part == parameters_.end() ? std::nullopt : part->second.initial;
        if (!initial)
            break;
        parts.push_back(unity::textOfNumber(parts.size() == *axis ? number : *initial));
    }
    if (parts.size() < 2)
        return std::nullopt;
    const bool isWhole = parameters_.at(place).param.type == ParamType::Int;
    return fmt::format("Vector{}{}({})", parts.size(), isWhole ? "i" : "", joined(parts));
}

std::optional<std::string> SceneEditor::set(const unity::FieldPlace& place, double number) {
    File& file = open(place.file);
    if (const std::optional<Section::Span> span = spanOf(file, place)) {
        file.text.replace(span->begin, span->size,
                          textFor(place, number, file.text.substr(span->begin, span->size)));
    } else if (const std::optional<std::string> value = wholeValue(place, number)) {
        const char* lineEnd = file.text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
        file.text.insert(file.sections.at(place.component).end,
                         fmt::format("{}{} = {}", lineEnd, partsOf(place.field).first, *value));
    } else {
        return localised("the rest of its vector is not known; read the project again");
    }
    scan(file, place.file);
    if (const auto held = read(place); !held || !unity::isSameNumber(held->number, number))
        throw std::runtime_error(localised("{}: {} would not read back as {}, so nothing was written",
                                           place.file, place.field, number));
    return std::nullopt;
}

std::vector<FileChange> SceneEditor::finish() {
    std::vector<FileChange> changes;
    for (const auto& [name, file] : files_)
        if (file.text != file.before)
            changes.push_back({name, file.before, file.text});
    return changes;
}

} // namespace feelbench::godot
