#include "presets/unity/read/BinaryFile.h"

#include "presets/unity/read/TypeTree.h"
#include "simcore/base/Localised.h"
#include "simcore/files/Unicode.h"

#include <cmath>

namespace feelbench::unity {
namespace {

constexpr std::uint32_t kOldestFormat = 17; // Unity 5.5
constexpr std::uint32_t kNewestFormat = 22;
constexpr std::size_t kHashSize = 16;

struct StoredType {
    ClassId id{};
    bool stripped = false;
    TypeNode layout{};
};

struct Entry {
    std::int64_t id = 0;
    const StoredType* type = nullptr;
    Bytes data;
};

/// As a text file has it: the fewest digits that give the same number, so 0.1f is 0.1.
template <class Real>
std::string realText(Real value) {
    if (std::isinf(value))
        return value > 0 ? "Infinity" : "-Infinity";
    return std::isnan(value) ? "NaN" : fmt::format("{}", value);
}

template <class Signed>
std::string integerText(Bytes& data, bool isUnsigned) {
    return isUnsigned ? std::to_string(data.read<std::make_unsigned_t<Signed>>())
                      : std::to_string(data.read<Signed>());
}

class BinaryReader {
public:
    BinaryReader(std::string_view bytes, const std::string& name, Budget& budget)
        : bytes_(bytes, name), size_(bytes.size()), name_(name), budget_(budget) {}

    Document read() {
        readHeader();
        const std::vector<StoredType> classes = readClasses();
        std::vector<Entry> entries = readEntries(classes);
        readGuids();

        Document document{.records = {}, .order = bytes_.order()};
        for (Entry& entry : entries) {
            record_ = {.classId = entry.type->id, .id = entry.id, .stripped = entry.type->stripped};
            readFields(entry.type->layout, entry.data, {});
            document.records.push_back(std::move(record_));
        }
        return document;
    }

private:
    void requireSize(std::uint64_t size) const {
        if (size_ < size)
            throw InputError(
                localised("{}: the file is truncated: it has {} bytes, and needs {}", name_, size_, size));
    }

    void readHeader() {
        requireSize(48);
        bytes_.take(4); // the size of the metadata
        std::uint64_t fileSize = bytes_.read<std::uint32_t>();
        format_ = bytes_.read<std::uint32_t>();
        if (format_ < kOldestFormat || format_ > kNewestFormat)
            throw InputError(
                localised("{}: binary format {} cannot be read, only {} to {}; in Unity, set Asset "
                          "Serialization to Force Text",
                          name_, format_, kOldestFormat, kNewestFormat));
        dataStart_ = bytes_.read<std::uint32_t>();
        const bool bigEndian = bytes_.take(4)[0] != 0;
        if (format_ >= 22) {
            bytes_.take(4);
            fileSize = bytes_.read<std::uint64_t>();
            dataStart_ = bytes_.read<std::uint64_t>();
            bytes_.take(8);
        }
        requireSize(fileSize);
        bytes_.setOrder(bigEndian ? std::endian::big : std::endian::little);
        bytes_.skipZeroTerminated(); // Unity's version
        bytes_.take(4);              // the platform
        if (bytes_.read<char>() == 0)
            throw InputError(
                localised("{}: this binary file has no type tree, so its fields have no names; it is "
                          "from a built game, and the project's own file is needed",
                          name_));
    }

    std::vector<StoredType> readClasses() {
        std::vector<StoredType> classes;
        for (std::size_t left = bytes_.count(); left > 0; --left) {
            budget_.spend(name_, 1, 0);
            StoredType& type = classes.emplace_back();
            type.id = ClassId{bytes_.read<std::int32_t>()};
            type.stripped = bytes_.read<char>() != 0;
            bytes_.take(2); // the script's index
            bytes_.take(type.id == ClassId::MonoBehaviour ? 2 * kHashSize : kHashSize);
            type.layout = readTypeTree(bytes_, format_);
            if (format_ >= 21)
                bytes_.take(4 * bytes_.count()); // dependencies
        }
        return classes;
    }

    std::vector<Entry> readEntries(const std::vector<StoredType>& classes) {
        std::vector<Entry> entries;
        for (std::size_t left = bytes_.count(); left > 0; --left) {
            budget_.spend(name_, 1, 0);
            bytes_.align();
            const auto id = bytes_.read<std::int64_t>();
            const auto start = format_ >= 22 ? bytes_.read<std::uint64_t>() : bytes_.read<std::uint32_t>();
            const auto size = bytes_.read<std::uint32_t>();
            const auto type = bytes_.read<std::uint32_t>();
            if (type >= classes.size())
                bytes_.fail(localised("the file is damaged: an object has no type"));
            if (!nameOf(classes[type].id).empty())
                entries.push_back({id, &classes[type], bytes_.part(dataStart_ + start, size)});
        }
        return entries;
    }

    void readGuids() {
        for (std::size_t scripts = bytes_.count(); scripts > 0; --scripts) {
            bytes_.take(4);
            bytes_.align();
            bytes_.take(8);
        }
        for (std::size_t left = bytes_.count(); left > 0; --left) {
            budget_.spend(name_, 0, 1);
            bytes_.skipZeroTerminated();
            std::string& guid = guids_.emplace_back();
            for (const char byte : bytes_.take(kHashSize)) // the low digit comes first
                guid += fmt::format("{:x}{:x}", byte & 15, byte >> 4 & 15);
            bytes_.take(4);
            bytes_.skipZeroTerminated();
        }
    }

    void readFields(const TypeNode& node, Bytes& data, const std::string& path) {
        for (const TypeNode& child : node.children) {
            if (child.type == "ManagedReferencesRegistry") // comes last, and its layout is not in this tree
                return;
            if (child.isArray && node.children.size() == 1)
                readValue(child, data, path);
            else
                readValue(child, data, fmt::format("{}{}{}", path, path.empty() ? "" : ".", child.name));
        }
    }

    void readValue(const TypeNode& node, Bytes& data, const std::string& path) {
        budget_.spend(name_, 0, 1, path.size());
        if (node.type == "string") {
            const std::uint32_t begin = data.position();
            const std::string_view text = data.take(data.count());
            budget_.spend(name_, 0, 0, text.size());
            keep({.path = path, .text = decodeText(text), .begin = begin, .size = data.position() - begin});
            if (!node.children.empty() && node.children.front().aligned)
                data.align();
        } else if (node.type.starts_with("PPtr<")) {
            const auto file = data.read<std::uint32_t>();
            if (file >= guids_.size())
                data.fail(localised("the file is damaged: a reference is to a file that it does not list"));
            keep({path, guids_[file], data.read<std::int64_t>(), Leaf::Kind::Reference});
        } else if (node.isArray) {
            readArray(node, data, path);
        } else if (node.children.empty()) {
            readNumber(node, data, path);
        } else {
            readFields(node, data, path);
        }
        if (node.aligned)
            data.align();
    }

    void readArray(const TypeNode& node, Bytes& data, const std::string& path) {
        if (node.children.size() != 2)
            data.fail(localised("the file is damaged: an array has no element type"));
        const TypeNode& element = node.children.back();
        const std::size_t count = element.size == 0 ? data.read<std::uint32_t>() : data.count();
        if (element.type == "UInt8" && count > 4096) // a blob, not tuning
            data.take(count);
        else if (element.size != 0)
            for (std::size_t i = 0; i < count; ++i)
                readValue(element, data, fmt::format("{}[{}]", path, i));
    }

    void readNumber(const TypeNode& node, Bytes& data, const std::string& path) {
        const bool isUnsigned = node.type.starts_with("UInt") || node.type.starts_with("unsigned");
        Leaf leaf{.path = path, .type = Field::Type::Int, .begin = data.position()};
        if (node.type == "float" || node.type == "double") {
            leaf.text = node.type == "float" ? realText(data.read<float>()) : realText(data.read<double>());
            leaf.type = Field::Type::Float;
        } else if (node.size == 1) {
            leaf.text = integerText<std::int8_t>(data, isUnsigned);
            if (node.type == "bool" || node.type == "UInt8") // a script's bool is stored as UInt8
                leaf.type = leaf.text == "0" || leaf.text == "1" ? Field::Type::Bool : Field::Type::Int;
        } else if (node.size == 2) {
            leaf.text = integerText<std::int16_t>(data, isUnsigned);
        } else if (node.size == 4) {
            leaf.text = integerText<std::int32_t>(data, isUnsigned);
        } else if (node.size == 8) {
            leaf.text = integerText<std::int64_t>(data, isUnsigned);
        } else {
            data.take(std::max(node.size, 0));
            return;
        }
        leaf.size = data.position() - leaf.begin;
        keep(std::move(leaf));
    }

    void keep(Leaf leaf) {
        if (isWorthKeeping(record_.classId, leaf))
            record_.leaves.push_back(std::move(leaf));
    }

    Bytes bytes_;
    std::size_t size_;
    const std::string& name_;
    Budget& budget_;
    std::uint32_t format_ = 0;
    std::uint64_t dataStart_ = 0;
    std::vector<std::string> guids_{""}; ///< Of the files that it refers to. The first is itself.
    Record record_;
};

} // namespace

bool looksBinary(std::string_view bytes) {
    // The format's number, big-endian. Not even UTF-16 text has three zeros in a row.
    return bytes.size() >= 12 && bytes.substr(8, 3) == std::string_view("\0\0\0", 3) && bytes[11] != 0;
}

Document parseBinaryFile(std::string_view bytes, const std::string& name, Budget& budget) {
    return BinaryReader(bytes, name, budget).read();
}

} // namespace feelbench::unity
