#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

/// Writes Unity's binary format, for the readers' tests.
namespace feelbench::test {

class BinaryWriter {
public:
    struct Node {
        std::uint8_t level;
        std::string type, name;
        std::int32_t size = -1;
        bool aligned = false;
    };

    BinaryWriter(std::uint32_t format, bool bigEndian) : format_(format), bigEndian_(bigEndian) {}

    template <class... Numbers>
    std::string bytes(Numbers... numbers) const {
        return (encode(numbers, bigEndian_) + ...);
    }

    /// A file of one object, which may refer to one other file, whose GUID is 0123456789abcdef twice.
    std::string file(std::int32_t classId, const std::vector<Node>& layout, const std::string& data,
                     bool withTypeTree = true) const {
        const std::size_t headerSize = format_ >= 22 ? 48 : 20;
        std::string out(headerSize, '\0');
        out +=
            std::string("2021.3.1f1") + '\0' + bytes(-2, withTypeTree, 1, classId, false, std::int16_t{-1});
        out.append(classId == 114 ? 32 : 16, 'h');
        if (withTypeTree)
            out += typeTree(layout);
        out += bytes(1);
        out.resize((out.size() + 3) / 4 * 4);
        out += bytes(std::int64_t{11400000}) + (format_ >= 22 ? bytes(std::int64_t{0}) : bytes(0));
        out += bytes(static_cast<int>(data.size()), 0, 0, 1, '\0');
        out += "\x10\x32\x54\x76\x98\xba\xdc\xfe\x10\x32\x54\x76\x98\xba\xdc\xfe" + bytes(3, '\0');
        out.resize((out.size() + 15) / 16 * 16);

        const std::uint64_t start = out.size();
        const std::uint64_t size = start + data.size();
        const auto early = [&](std::uint64_t n) {
            return encode(static_cast<int>(format_ >= 22 ? 0 : n), true);
        };
        std::string header = early(start - headerSize) + early(size) + encode(format_, true) + early(start);
        header += encode(static_cast<int>(bigEndian_), false);
        if (format_ >= 22)
            header +=
                encode(static_cast<int>(start - headerSize), true) + encode(size, true) + encode(start, true);
        return out.replace(0, header.size(), header) + data;
    }

private:
    template <class Number>
    static std::string encode(Number number, bool bigEndian) {
        const auto raw = std::bit_cast<std::array<char, sizeof number>>(number);
        const bool reversed = bigEndian != (std::endian::native == std::endian::big);
        return reversed ? std::string(raw.rbegin(), raw.rend()) : std::string(raw.begin(), raw.end());
    }

    std::string typeTree(const std::vector<Node>& layout) const {
        std::string nodes;
        std::string names;
        for (const Node& node : layout) {
            const auto at = static_cast<int>(names.size());
            names += node.type + '\0' + node.name + '\0';
            nodes +=
                bytes(std::int16_t{1}, node.level, node.type == "Array", at,
                      at + static_cast<int>(node.type.size()) + 1, node.size, 0, node.aligned ? 0x4000 : 0);
            nodes.append(format_ >= 19 ? 8 : 0, '\0');
        }
        return bytes(static_cast<int>(layout.size()), static_cast<int>(names.size())) + nodes + names +
               (format_ >= 21 ? bytes(0) : "");
    }

    std::uint32_t format_;
    bool bigEndian_;
};

} // namespace feelbench::test
