#include "presets/unity/read/TypeTree.h"

#include "presets/unity/read/Document.h"
#include "simcore/base/Localised.h"

namespace feelbench::unity {
namespace {

/// Names that files give as an offset into this table, which is part of the format.
constexpr std::string_view kCommonNames =
    "AABB|AnimationClip|AnimationCurve|AnimationState|Array|Base|BitField|bitset|bool|char|ColorRGBA|"
    "Component|data|deque|double|dynamic_array|FastPropertyName|first|float|Font|GameObject|"
    "Generic Mono|GradientNEW|GUID|GUIStyle|int|list|long long|map|Matrix4x4f|MdFour|MonoBehaviour|"
    "MonoScript|m_ByteSize|m_Curve|m_EditorClassIdentifier|m_EditorHideFlags|m_Enabled|m_ExtensionPtr|"
    "m_GameObject|m_Index|m_IsArray|m_IsStatic|m_MetaFlag|m_Name|m_ObjectHideFlags|m_PrefabInternal|"
    "m_PrefabParentObject|m_Script|m_StaticEditorFlags|m_Type|m_Version|Object|pair|PPtr<Component>|"
    "PPtr<GameObject>|PPtr<Material>|PPtr<MonoBehaviour>|PPtr<MonoScript>|PPtr<Object>|PPtr<Prefab>|"
    "PPtr<Sprite>|PPtr<TextAsset>|PPtr<Texture>|PPtr<Texture2D>|PPtr<Transform>|Prefab|Quaternionf|"
    "Rectf|RectInt|RectOffset|second|set|short|size|SInt16|SInt32|SInt64|SInt8|staticvector|string|"
    "TextAsset|TextMesh|Texture|Texture2D|Transform|TypelessData|UInt16|UInt32|UInt64|UInt8|"
    "unsigned int|unsigned long long|unsigned short|vector|Vector2f|Vector3f|Vector4f|"
    "m_ScriptingClassIdentifier|Gradient|Type*|int2_storage|int3_storage|BoundsInt|"
    "m_CorrespondingSourceObject|m_PrefabInstance|m_PrefabAsset|FileSize|Hash128|RenderingLayerMask|";

constexpr std::uint32_t kCommonFlag = 0x8000'0000;
constexpr std::uint32_t kAlignFlag = 0x4000;
constexpr std::size_t kMaxNameLength = 1024;

/// Later versions of Unity add common names, so an unknown one is not an error.
std::string_view nameAt(std::uint32_t offset, std::string_view ownNames) {
    const bool common = (offset & kCommonFlag) != 0;
    const std::string_view names = common ? kCommonNames : ownNames;
    const std::string_view rest =
        names.substr(std::min<std::size_t>(offset & ~kCommonFlag, names.size()), kMaxNameLength);
    return rest.substr(0, rest.find(common ? '|' : '\0'));
}

} // namespace

TypeNode readTypeTree(Bytes& bytes, std::uint32_t format) {
    const std::size_t hashSize = format >= 19 ? 8 : 0;
    const std::size_t count = bytes.count();
    const std::size_t namesSize = bytes.count();
    Bytes nodes = bytes;
    bytes.take(count * (24 + hashSize));
    const std::string_view names = bytes.take(namesSize);

    TypeNode root;
    std::vector<TypeNode*> ancestors;
    for (std::size_t i = 0; i < count; ++i) {
        nodes.take(2); // version
        const auto level = nodes.read<std::uint8_t>();
        if (level > ancestors.size() || (level == 0) != (i == 0))
            nodes.fail(localised("the file is damaged: its type tree is not a tree"));
        if (level > kMaxDepth)
            nodes.fail(localised("fields are nested deeper than the limit of {}", kMaxDepth));
        ancestors.resize(level);
        TypeNode& node = level == 0 ? root : ancestors.back()->children.emplace_back();
        ancestors.push_back(&node);
        node.isArray = (nodes.read<std::uint8_t>() & 1) != 0;
        node.type = nameAt(nodes.read<std::uint32_t>(), names);
        node.name = nameAt(nodes.read<std::uint32_t>(), names);
        node.size = nodes.read<std::int32_t>();
        nodes.take(4); // index
        node.aligned = (nodes.read<std::uint32_t>() & kAlignFlag) != 0;
        nodes.take(hashSize);
    }
    return root;
}

} // namespace feelbench::unity
