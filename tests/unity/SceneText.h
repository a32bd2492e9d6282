#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>

/// Pieces of Unity's text format, for tests and benchmarks.
namespace feelbench::test::yaml {

inline const std::string kHeader = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

inline std::string guid(char digit) {
    return std::string(32, digit);
}

/// Its transform has the id after its own.
inline std::string gameObject(std::int64_t id, std::string_view name, std::int64_t father = 0,
                              bool active = true) {
    return fmt::format("--- !u!1 &{0}\nGameObject:\n  m_Component:\n  - component: {{fileID: {1}}}\n"
                       "  m_Name: {2}\n  m_IsActive: {3:d}\n"
                       "--- !u!4 &{1}\nTransform:\n  m_GameObject: {{fileID: {0}}}\n"
                       "  m_LocalScale: {{x: 1, y: 2, z: 3}}\n  m_Father: {{fileID: {4}}}\n",
                       id, id + 1, name, active, father);
}

inline std::string script(std::int64_t id, std::int64_t holder, std::string_view fields) {
    return fmt::format(
        "--- !u!114 &{}\nMonoBehaviour:\n  m_GameObject: {{fileID: {}}}\n  m_Enabled: 1\n"
        "  m_Script: {{fileID: 11500000, guid: 0123456789abcdef0123456789abcdef,\n    type: 3}}\n{}",
        id, holder, fields);
}

inline std::string change(std::int64_t target, std::string_view path, std::string_view value) {
    return fmt::format("    - target: {{fileID: {}, guid: {}, type: 3}}\n      propertyPath: {}\n"
                       "      value: {}\n      objectReference: {{fileID: 0}}\n",
                       target, guid('0'), path, value);
}

inline std::string instance(std::int64_t id, char source, std::string_view changes = {},
                            std::int64_t parent = 0) {
    return fmt::format(
        "--- !u!1001 &{}\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {{fileID: {}}}\n"
        "    m_Modifications:\n{}  m_SourcePrefab: {{fileID: 100100000, guid: {}, type: 3}}\n",
        id, parent, changes, guid(source));
}

inline std::string placeholder(int classId, std::int64_t id, std::int64_t original, std::int64_t instanceId) {
    return fmt::format(
        "--- !u!{} &{} stripped\nObject:\n  m_CorrespondingSourceObject: {{fileID: {}, guid: {}}}\n"
        "  m_PrefabInstance: {{fileID: {}}}\n",
        classId, id, original, guid('0'), instanceId);
}

} // namespace feelbench::test::yaml
