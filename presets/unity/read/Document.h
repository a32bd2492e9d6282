#pragma once

#include "simcore/unity/Snapshot.h"

#include <bit>
#include <cstdint>
#include <filesystem>
#include <stop_token>
#include <string_view>

/// One of Unity's files as it stands, before any prefab is looked up.
namespace feelbench::unity {

constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;
constexpr std::size_t kMaxRecords = 1'000'000;
constexpr std::size_t kMaxValues = 8'000'000;
constexpr std::size_t kMaxTextBytes = std::size_t{512} << 20;
constexpr int kMaxDepth = 64;

enum class ClassId : std::int32_t {
    Object = 0,
    GameObject = 1,
    Transform = 4,
    MonoBehaviour = 114,
    RectTransform = 224,
    PrefabInstance = 1001
};

/// What one scene and all its prefabs may cost, so that a small file cannot ask for unbounded work.
class Budget {
public:
    explicit Budget(std::stop_token stop = {}) : stop_(std::move(stop)) {}

    /// Throws InputError, naming `file`, past a limit or after a stop request.
    void spend(std::string_view file, std::size_t records, std::size_t values, std::size_t textBytes = 0);

private:
    std::stop_token stop_;
    std::size_t records_ = 0;
    std::size_t values_ = 0;
    std::size_t textBytes_ = 0;
};

struct Leaf {
    enum class Kind : std::uint8_t {
        Value,
        Reference, ///< To file id `id`, in the file whose GUID is `text`, or in this one if that is empty.
        Link       ///< A reference that has been looked up: `id` is an index into the records.
    };

    std::string path;
    std::string text{};
    std::int64_t id = 0;
    Kind kind = Kind::Value;
    Field::Type type = Field::Type::Unknown;
    const std::string* file = nullptr; ///< That which set it, once prefabs are resolved.
    std::uint32_t begin =
        0; ///< Of a value's bytes, in the file that set it. Those of a binary text start with its length.
    std::uint32_t size = 0;
};

/// A game object, a component, a prefab instance or a block of settings.
struct Record {
    ClassId classId{};
    std::int64_t id = 0;
    bool stripped = false; ///< It only stands for a part of a prefab instance.
    bool removed = false;  ///< By an override.
    std::vector<Leaf> leaves{};
    Home home{};
    std::uint32_t begin = 0; ///< Of its fields, in a text file.
    std::uint32_t size = 0;

    bool isTransform() const { return classId == ClassId::Transform || classId == ClassId::RectTransform; }
    const Leaf* find(std::string_view path) const;
    std::string_view text(std::string_view path) const;
    std::optional<std::size_t> link(std::string_view path) const;
};

struct Document {
    std::vector<Record> records;
    std::vector<std::string> warnings{};
    std::endian order = std::endian::little; ///< Of a binary file.
};

/// Empty for a class that holds no tuning value, whose objects are skipped unread.
std::string_view nameOf(ClassId classId);

/// False for the editor's bookkeeping, which is most of a scene.
bool isWorthKeeping(ClassId classId, const Leaf& leaf);

std::optional<double> numberIn(std::string_view text);

/// Text or binary. `name` is the file's in messages.
Document parseDocument(std::string bytes, const std::string& name, Budget& budget);
Document readDocument(const std::filesystem::path& file, const std::string& name, Budget& budget);

} // namespace feelbench::unity
