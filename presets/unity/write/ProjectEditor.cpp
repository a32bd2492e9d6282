#include "presets/unity/write/ProjectEditor.h"

#include "presets/unity/survey/Offers.h"
#include "simcore/base/InputError.h"
#include "simcore/files/Files.h"

#include <algorithm>
#include <cmath>

namespace feelbench::unity {

namespace fs = std::filesystem;

ProjectEditor::ProjectEditor(const fs::path& project, const std::stop_token& stop)
    : stop_(stop), folder_(project, stop) {
    reader_.emplace(folder_, scripts_, stop_);
}

std::optional<ProjectEditor::Found> ProjectEditor::find(const FieldPlace& place) {
    auto file = files_.find(place.file);
    if (file == files_.end()) {
        const fs::path path = folder_.root / pathFromText(place.file);
        File read;
        if (std::error_code ignored; fs::is_regular_file(path, ignored)) {
            // What is edited must be what was read, even if Unity saves in between.
            if (!folder_.heldBytes.contains(path))
                folder_.heldBytes[path] = readFileBytes(path, kMaxFileBytes);
            read.snapshot = reader_->readAlone(path);
        }
        file = files_.emplace(place.file, std::move(read)).first;
        for (const Object& object : file->second.snapshot.objects)
            for (const Component& component : object.components)
                file->second.components.try_emplace(component.home.id, &object, &component);
    }
    const auto holder = file->second.components.find(place.component);
    if (holder == file->second.components.end())
        return std::nullopt;
    const auto [object, component] = holder->second;
    for (const Field& field : component->fields) {
        const bool isSaved = field.origin == Field::Origin::File ||
                             field.origin == Field::Origin::Initialiser ||
                             field.path.starts_with("references.");
        if (field.path == place.field && field.number && isSaved)
            return Found{object, component, &field};
    }
    return std::nullopt;
}

std::optional<ProjectEditor::Held> ProjectEditor::read(const FieldPlace& place) {
    const std::optional<Found> found = find(place);
    if (!found)
        return std::nullopt;
    return Held{found->field->number.value_or(0),
                isInherited(*found->object, *found->component, *found->field)};
}

std::optional<std::string> ProjectEditor::set(const FieldPlace& place, double number) {
    if (!fileWithin(folder_.root, place.file))
        return localised("{} lies outside the project", place.file);
    const Found found = find(place).value();
    try {
        const std::string& bytes = folder_.heldBytes.at(folder_.root / pathFromText(place.file));
        FileEditor& editor = editors_.try_emplace(place.file, bytes, place.file).first->second;
        std::optional<std::string> obstacle = editor.set(*found.component, *found.field, number);
        if (!obstacle)
            numbersSet_[place] = number;
        return obstacle;
    } catch (const InputError&) { // it was read once it had been decoded
        return localised("{} is not saved as Unity saves it, in UTF-8 with line feeds", place.file);
    }
}

std::vector<FileChange> ProjectEditor::finish() {
    std::vector<FileChange> changes;
    for (const auto& [name, editor] : editors_)
        if (std::string after = editor.after(); after != editor.before())
            changes.push_back({name, editor.before(), std::move(after)});
    editors_.clear();
    if (changes.empty())
        return changes;

    for (const FileChange& change : changes)
        folder_.heldBytes[folder_.root / pathFromText(change.name)] = change.after;
    files_.clear();
    reader_.emplace(folder_, scripts_, stop_);
    constexpr double kTick = 1e-8; // s; a time step may be saved as a count of 1/141,120,000 s
    for (const auto& [place, number] : numbersSet_)
        if (const auto held = read(place);
            !held || (!isSameNumber(held->number, number) && std::abs(held->number - number) >= kTick))
            throw std::runtime_error(
                localised("{}: {} would not read back as {}, so nothing was written; set it in Unity",
                          place.file, place.field, number));
    return changes;
}

std::optional<fs::path> fileWithin(const fs::path& root, std::string_view name) {
    std::error_code error;
    const fs::path top = fs::canonical(root, error);
    fs::path file = error ? fs::path() : fs::weakly_canonical(top / pathFromText(name), error);
    if (error || std::ranges::mismatch(top, file).in1 != top.end())
        return std::nullopt;
    return file;
}

fs::path checkedFileWithin(const fs::path& root, std::string_view name) {
    if (std::optional<fs::path> file = fileWithin(root, name))
        return std::move(*file);
    throw InputError(localised("{} lies outside the project", name));
}

bool isSameNumber(double a, double b) {
    const bool areWhole = a == std::trunc(a) && b == std::trunc(b);
    const bool fitFloats = std::max(std::abs(a), std::abs(b)) <= std::numeric_limits<float>::max();
    return a == b || (!areWhole && fitFloats && static_cast<float>(a) == static_cast<float>(b));
}

} // namespace feelbench::unity
