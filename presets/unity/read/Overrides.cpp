#include "presets/unity/read/Overrides.h"

#include <algorithm>
#include <charconv>

namespace feelbench::unity {
namespace {

/// "obstacles.Array.data[1]" is the field "obstacles[1]".
std::string fieldPath(std::string_view property) {
    constexpr std::string_view kElement = ".Array.data";
    std::string path;
    for (std::size_t at = 0; (at = property.find(kElement)) != std::string_view::npos;) {
        path += property.substr(0, at);
        property.remove_prefix(at + kElement.size());
    }
    return path += property;
}

void shorten(Record& record, const std::string& array, double size) {
    const std::string prefix = array + '[';
    std::erase_if(record.leaves, [&](const Leaf& leaf) {
        if (!leaf.path.starts_with(prefix))
            return false;
        int index = 0;
        std::from_chars(leaf.path.data() + prefix.size(), leaf.path.data() + leaf.path.size(), index);
        return index >= size;
    });
}

} // namespace

Instance::Instance(const Record& record) : id(record.id) {
    for (const Leaf& leaf : record.leaves) {
        const std::string_view path = leaf.path;
        if (path == "m_SourcePrefab" || path == "m_ParentPrefab") {
            sourceGuid = leaf.text;
        } else if (path == "m_Modification.m_TransformParent") {
            parent = leaf.id;
        } else if (path.starts_with("m_Modification.m_Removed")) {
            removed.push_back(leaf.id);
        } else if (path.ends_with("].target")) {
            overrides.push_back({leaf.id, {}});
        } else if (!overrides.empty()) {
            Leaf& changed = overrides.back().leaf;
            if (path.ends_with("].propertyPath"))
                changed.path = fieldPath(leaf.text);
            else if (path.ends_with("].value"))
                changed = {.path = changed.path, .text = leaf.text, .begin = leaf.begin, .size = leaf.size};
            else if (path.ends_with("].objectReference") && leaf.id != 0)
                changed = {changed.path, leaf.text, leaf.id, Leaf::Kind::Reference};
        }
    }
}

void applyOverride(Record& record, Leaf leaf) {
    constexpr std::string_view kSize = ".Array.size";
    if (leaf.path.ends_with(kSize)) {
        if (const auto size = numberIn(leaf.text))
            shorten(record, leaf.path.substr(0, leaf.path.size() - kSize.size()), *size);
        return;
    }
    const auto old = std::ranges::find(record.leaves, leaf.path, &Leaf::path);
    if (old != record.leaves.end()) {
        if (old->kind != Leaf::Kind::Value && leaf.text.empty()) // also one that is cleared
            leaf.kind = Leaf::Kind::Reference;
        leaf.type = old->type;
        *old = std::move(leaf);
    } else if (isWorthKeeping(record.classId, leaf)) {
        record.leaves.push_back(std::move(leaf));
    }
}

} // namespace feelbench::unity
