#include "simcore/unity/Reading.h"

#include "simcore/base/Text.h"

#include <algorithm>

namespace feelbench::unity {

std::string plainName(std::string_view name) {
    std::string plain = lowerCase(name.starts_with("m_") ? name.substr(2) : name);
    constexpr std::string_view kBacking = ">k__backingfield";
    for (std::size_t at = 0; (at = plain.find(kBacking)) != std::string::npos;)
        plain.erase(at, kBacking.size());
    std::erase(plain, '<');
    std::erase(plain, '_');
    return plain;
}

const Field* Part::field(std::string_view path) const {
    const auto found = std::ranges::find(component->fields, path, &Field::path);
    return found == component->fields.end() ? nullptr : &*found;
}

double Part::number(std::string_view path, double otherwise) const {
    const Field* found = field(path);
    return found != nullptr ? found->number.value_or(otherwise) : otherwise;
}

bool Part::has(std::string_view name) const {
    return std::ranges::any_of(component->fields, [wanted = plainName(name)](const Field& one) {
        return plainName(one.path.substr(0, one.path.find_first_of(".["))) == wanted;
    });
}

void Finding::remark(std::string_view sentence) {
    note.append(note.empty() ? "" : " ").append(sentence);
}

void Finding::flag(std::string_view sentence) {
    flagged = true;
    remark(sentence);
}

std::string Difference::withPlace() const {
    const std::string name = file.substr(file.find_last_of('/') + 1);
    return file.empty() ? text : text + " (" + name + (line > 0 ? ':' + std::to_string(line) : "") + ')';
}

const Part* Reading::part(const std::string& role) const {
    const auto found = parts.find(role);
    return found == parts.end() ? nullptr : &found->second.front();
}

Finding* Reading::find(const std::string& key) {
    const auto found = findings.find(key);
    return found == findings.end() ? nullptr : &found->second;
}

Finding& Reading::derive(const std::string& key, double value, const Object& from, std::string_view note) {
    return findings[key] = {
               .value = value, .file = from.file, .object = from.path, .note = std::string(note)};
}

void Reading::ignore(const Part& part, const Field& field, std::string reason) {
    ignored.push_back({field.file.empty() ? part.object->file : field.file, part.object->path, field.path,
                       field.text, std::move(reason)});
}

bool Reading::isWithin(const Object& object, const Object& ancestor) const {
    const Object* at = &object;
    while (at != &ancestor && at->parent)
        at = &scene.objects[*at->parent];
    return at == &ancestor;
}

} // namespace feelbench::unity
