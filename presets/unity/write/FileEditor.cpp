#include "presets/unity/write/FileEditor.h"

#include "presets/unity/read/BinaryFile.h"
#include "presets/unity/read/TextFile.h"
#include "presets/unity/write/Encoding.h"
#include "simcore/base/Localised.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace feelbench::unity {
namespace {

std::string notInBinaryFile() {
    return localised(
        "the file is binary, and does not hold this value; in Unity, set Asset Serialization to Force Text");
}

/// That of the element "list[3]".
std::size_t lastIndexIn(std::string_view path) {
    std::size_t index = 0;
    std::from_chars(path.data() + path.rfind('[') + 1, path.data() + path.size(), index);
    return index;
}

} // namespace

// The bytes are parsed as they are, and not decoded first, so that positions are the file's own.
FileEditor::FileEditor(std::string bytes, const std::string& name)
    : bytes_(std::move(bytes)), isBinary_(looksBinary(bytes_)) {
    Budget budget;
    document_ = isBinary_ ? parseBinaryFile(bytes_, name, budget) : parseTextFile(bytes_, name, budget);
    for (const Record& record : document_.records) {
        if (!record.stripped)
            records_.try_emplace(record.id, &record);
        if (!record.stripped && record.classId == ClassId::PrefabInstance)
            instances_.try_emplace(record.id, record);
    }
}

std::optional<std::string> FileEditor::set(const Component& component, const Field& field, double number) {
    // An old file has an instance's value twice. Without the override, Unity would put the prefab's back.
    const Home& home = component.home;
    std::vector<Splice> splices;
    std::optional<std::string> obstacle;
    if (home.isWrittenOut)
        obstacle = setInRecord(component, field, number, splices);
    if (!obstacle && (!home.isWrittenOut || instances_.contains(home.instance)))
        obstacle = setOverride(home, field, number, splices);
    if (!obstacle)
        std::ranges::move(splices, std::back_inserter(splices_));
    return obstacle;
}

std::optional<std::string> FileEditor::setInRecord(const Component& component, const Field& field,
                                                   double number, std::vector<Splice>& splices) {
    const Leaf* leaf =
        records_.at(component.home.id)->find(field.storedAs.empty() ? field.path : field.storedAs);
    if (leaf == nullptr && isBinary_)
        return notInBinaryFile();
    if (leaf == nullptr) {
        Additions& additions = additions_[component.home.id];
        additions.component = &component;
        additions.numbers[field.path] = number;
        return std::nullopt;
    }
    if (field.packedBytes > 0) {
        std::string digits = packedNumber(number, field.packedBytes);
        splices.push_back(
            {leaf->begin + lastIndexIn(field.path) * digits.size(), digits.size(), std::move(digits)});
        return std::nullopt;
    }
    if (field.storedAs.ends_with(".m_Count")) // a time that is saved in ticks
        number = std::round(number * numberIn(leaf->text).value_or(0) / field.number.value_or(1));
    if (!std::isfinite(number) ||
        (isBinary_ && leaf->type != Field::Type::Float && number != std::trunc(number)))
        return localised("the file holds it as a whole number; open the project in Unity and save it");
    splices.push_back({leaf->begin, leaf->size,
                       isBinary_ ? binaryNumber(number, *leaf, document_.order) : textOfNumber(number)});
    return std::nullopt;
}

std::optional<std::string> FileEditor::setOverride(const Home& home, const Field& field, double number,
                                                   std::vector<Splice>& splices) {
    // Of two for one value, the later counts.
    const Leaf* old = nullptr;
    for (const Override& change : instances_.at(home.instance).overrides)
        if (change.target == home.inPrefab && change.leaf.size > 0 &&
            (change.leaf.path == field.path || (change.leaf.path == field.storedAs && old == nullptr)))
            old = &change.leaf;

    if (!isBinary_) {
        if (old != nullptr)
            splices.push_back({old->begin, old->size, textOfNumber(number)});
        else
            newOverrides_[home.instance].push_back({home.inPrefab, field.path, number});
        return std::nullopt;
    }
    if (old == nullptr)
        return notInBinaryFile();
    std::optional<std::string> text =
        binaryText(number, field.type != Field::Type::Float, *old, document_.order);
    if (!text)
        return localised(
            "the file is binary, and its override has no room for these digits; in Unity, set Asset "
            "Serialization to Force Text");
    splices.push_back({old->begin, text->size(), std::move(*text)});
    return std::nullopt;
}

std::string FileEditor::after() const {
    std::vector<Splice> splices = splices_;
    for (const auto& [id, additions] : additions_)
        spliceAdditions(additions, splices);
    for (const auto& [id, overrides] : newOverrides_)
        spliceOverrides(*records_.at(id), overrides, splices);
    std::ranges::stable_sort(splices, {}, &Splice::begin);

    std::string bytes;
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        if (splice.begin < copied) // two parameters of one field
            continue;
        bytes.append(bytes_, copied, splice.begin - copied).append(splice.text);
        copied = splice.begin + splice.size;
    }
    return bytes.append(bytes_, std::min(copied, bytes_.size()));
}

} // namespace feelbench::unity
