#include "presets/unity/read/Document.h"

#include "presets/unity/read/BinaryFile.h"
#include "presets/unity/read/TextFile.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/files/Files.h"
#include "simcore/files/Unicode.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace feelbench::unity {

void Budget::spend(std::string_view file, std::size_t records, std::size_t values, std::size_t textBytes) {
    if (stop_.stop_requested())
        throw InputError(localised("{}: reading was stopped", file));
    records_ += records;
    values_ += values;
    textBytes_ += textBytes;
    if (records_ > kMaxRecords || values_ > kMaxValues || textBytes_ > kMaxTextBytes)
        throw InputError(
            localised("{}: with its prefabs, it is over the limit of {} objects, {} values or {} MB of text",
                      file, kMaxRecords, kMaxValues, kMaxTextBytes >> 20));
}

const Leaf* Record::find(std::string_view path) const {
    const auto found = std::ranges::find(leaves, path, &Leaf::path);
    return found == leaves.end() ? nullptr : &*found;
}

std::string_view Record::text(std::string_view path) const {
    const Leaf* leaf = find(path);
    return leaf ? leaf->text : std::string_view();
}

std::optional<std::size_t> Record::link(std::string_view path) const {
    const Leaf* leaf = find(path);
    if (!leaf || leaf->kind != Leaf::Kind::Link)
        return std::nullopt;
    return static_cast<std::size_t>(leaf->id);
}

std::string_view nameOf(ClassId classId) {
    using Name = std::pair<int, std::string_view>;
    static constexpr auto kNames = std::to_array<Name>({
        {1, "GameObject"},
        {4, "Transform"},
        {5, "TimeManager"},
        {13, "InputManager"},
        {19, "Physics2DSettings"},
        {20, "Camera"},
        {50, "Rigidbody2D"},
        {54, "Rigidbody"},
        {55, "PhysicsManager"},
        {64, "MeshCollider"},
        {65, "BoxCollider"},
        {108, "Light"},
        {114, "MonoBehaviour"},
        {135, "SphereCollider"},
        {136, "CapsuleCollider"},
        {146, "WheelCollider"},
        {224, "RectTransform"},
        {1001, "PrefabInstance"},
        {1045, "EditorBuildSettings"},
    });
    const auto* found = std::ranges::find(kNames, static_cast<int>(classId), &Name::first);
    return found == kNames.end() ? std::string_view() : found->second;
}

bool isWorthKeeping(ClassId classId, const Leaf& leaf) {
    const std::string_view path = leaf.path;
    if (path == "m_CorrespondingSourceObject" || path == "m_PrefabParentObject" ||
        path == "m_PrefabInstance" || path == "m_PrefabInternal")
        return leaf.id != 0;
    if (classId == ClassId::GameObject)
        return path == "m_Name" || path == "m_IsActive" || path == "m_TagString";
    if (classId == ClassId::Transform || classId == ClassId::RectTransform)
        return path == "m_GameObject" || path == "m_Father" || path.starts_with("m_LocalPosition.") ||
               path.starts_with("m_LocalRotation.") || path.starts_with("m_LocalScale.");
    return path != "m_ObjectHideFlags" && path != "m_EditorHideFlags" && path != "m_PrefabAsset" &&
           !path.ends_with("serializedVersion");
}

std::optional<double> numberIn(std::string_view text) {
    if (text.starts_with('+'))
        text.remove_prefix(1);
    if (text.size() >= 8 && text[0] == '0' && text[1] != '.') // a packed array, such as 01000000
        return std::nullopt;
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view rest = text.substr(end - text.data());
    if (error != std::errc() || !(rest.empty() || rest.starts_with(" #")))
        return std::nullopt;
    return number;
}

Document parseDocument(std::string bytes, const std::string& name, Budget& budget) {
    if (looksBinary(bytes))
        return parseBinaryFile(bytes, name, budget);
    std::string text = decodeText(std::exchange(bytes, {}));
    if (text.find('\n') == std::string::npos)
        std::ranges::replace(text, '\r', '\n');
    return parseTextFile(text, name, budget);
}

Document readDocument(const std::filesystem::path& file, const std::string& name, Budget& budget) {
    std::error_code unknown;
    if (const auto size = std::filesystem::file_size(file, unknown); !unknown && size > kMaxFileBytes)
        throw InputError(
            localised("{}: the file is larger than the limit of {} MB", name, kMaxFileBytes >> 20));
    return parseDocument(readFileBytes(file, kMaxFileBytes), name, budget);
}

} // namespace feelbench::unity
