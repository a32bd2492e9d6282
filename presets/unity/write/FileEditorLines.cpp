#include "presets/unity/write/Encoding.h"
#include "presets/unity/write/FileEditor.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

// The part of FileEditor that adds lines to a text file, as Unity would write them.
namespace feelbench::unity {
namespace {

using Numbers = std::vector<std::pair<std::string_view, double>>; ///< By the rest of their paths.

constexpr std::string_view kOverrides = "m_Modification.m_Modifications";

bool isVector(const Numbers& parts) {
    return std::ranges::all_of(
        parts, [](const auto& part) { return part.first == "x" || part.first == "y" || part.first == "z"; });
}

/// Paths that start alike must be neighbours.
std::string linesOfFields(const Numbers& numbers, std::size_t indent) {
    std::string lines;
    for (auto next = numbers.begin(); next != numbers.end();) {
        const std::string_view name = next->first.substr(0, next->first.find('.'));
        lines += fmt::format("{:{}}{}:", "", indent, name);
        if (name == next->first) {
            lines += fmt::format(" {}\n", textOfNumber(next->second));
            ++next;
            continue;
        }
        Numbers parts;
        for (; next != numbers.end() && next->first.starts_with(std::string(name) + '.'); ++next)
            parts.emplace_back(next->first.substr(name.size() + 1), next->second);
        const auto textOfPart = [](const auto& part) {
            return fmt::format("{}: {}", part.first, textOfNumber(part.second));
        };
        lines += isVector(parts) ? fmt::format(" {{{}}}\n", joined(parts, ", ", textOfPart))
                                 : '\n' + linesOfFields(parts, indent + 2);
    }
    return lines;
}

/// The innermost that a field belongs in. The whole record's block comes last, and takes any.
const YamlBlock& blockFor(std::string_view path, std::span<const YamlBlock> blocks) {
    return *std::ranges::find_if(blocks, [path](const YamlBlock& block) {
        return block.path.empty() || path.starts_with(block.path + '.');
    });
}

/// "axles[1].stiffness" is "axles.Array.data[1].stiffness".
std::string propertyPathOf(std::string_view field) {
    std::string path;
    for (const char letter : field)
        path += letter == '[' ? ".Array.data[" : std::string(1, letter);
    return path;
}

} // namespace

std::vector<YamlBlock> FileEditor::blocksOf(const Record& record) const {
    std::vector<Leaf> leaves;
    std::vector<YamlBlock> blocks;
    Budget budget;
    parseYaml(std::string_view(bytes_).substr(record.begin, record.size), leaves, {}, budget, &blocks);
    for (YamlBlock& block : blocks) {
        block.begin += record.begin;
        block.end += record.begin;
    }
    return blocks;
}

FileEditor::Splice FileEditor::insertion(std::size_t at, const std::string& lines) const {
    const bool hasCarriageReturns = bytes_.compare(bytes_.find('\n') - 1, 1, "\r") == 0;
    // A file that ends without a line end goes on doing so.
    const std::string placed = bytes_[at - 1] == '\n' ? lines : '\n' + lines.substr(0, lines.size() - 1);
    Splice splice{at, 0, {}};
    for (const char letter : placed)
        splice.text += letter == '\n' && hasCarriageReturns ? "\r\n" : std::string(1, letter);
    return splice;
}

/// A vector or a class that is missing is written whole.
void FileEditor::spliceAdditions(const Additions& additions, std::vector<Splice>& splices) const {
    const std::vector<YamlBlock> blocks = blocksOf(*records_.at(additions.component->home.id));
    const auto startOf = [](const YamlBlock& block) {
        return block.path.empty() ? 0 : block.path.size() + 1;
    };
    const auto missingPartOf = [&](std::string_view path) {
        return path.substr(0, path.find('.', startOf(blockFor(path, blocks))));
    };
    std::set<std::string_view> wanted;
    for (const auto& [path, number] : additions.numbers)
        wanted.insert(missingPartOf(path));

    for (const YamlBlock& block : blocks) {
        Numbers numbers;
        for (const Field& field : additions.component->fields) {
            if (field.origin != Field::Origin::Initialiser || !wanted.contains(missingPartOf(field.path)) ||
                &blockFor(field.path, blocks) != &block)
                continue;
            const auto changed = additions.numbers.find(field.path);
            numbers.emplace_back(std::string_view(field.path).substr(startOf(block)),
                                 changed != additions.numbers.end() ? changed->second
                                                                    : field.number.value_or(0));
        }
        if (!numbers.empty())
            splices.push_back(insertion(block.end, linesOfFields(numbers, block.indent)));
    }
}

/// Unity keeps overrides in the order of their targets, and of their paths within a target.
void FileEditor::spliceOverrides(const Record& instance, std::vector<NewOverride> overrides,
                                 std::vector<Splice>& splices) const {
    const std::vector<YamlBlock> blocks = blocksOf(instance);
    const Instance& old = instances_.at(instance.id);
    const auto list = std::ranges::find(blocks, kOverrides, &YamlBlock::path);
    std::vector<const YamlBlock*> entries;
    for (const YamlBlock& block : blocks)
        if (block.path.starts_with(kOverrides) && block.path.ends_with(']'))
            entries.push_back(&block);

    std::size_t indent = 4;
    std::size_t end = 0;
    if (list != blocks.end()) {
        indent = list->indent;
        end = list->end;
    } else { // "m_Modifications: []"
        const std::size_t colon = bytes_.find(':', bytes_.find("m_Modifications", instance.begin));
        end = bytes_.find('\n', colon) + 1;
        splices.push_back({colon + 1, bytes_.find_first_of("\r\n", colon) - colon - 1, {}});
    }

    // Before 2018.3, a prefab's type was 2. Some versions break a line that is too long.
    const std::string_view text = std::string_view(bytes_).substr(instance.begin, instance.size);
    const int type = instance.find("m_SourcePrefab") != nullptr ? 3 : 2;
    const bool breaksLines =
        text.find(fmt::format("\n{:{}}type: ", "", indent + 4)) != std::string_view::npos;
    constexpr std::size_t kLongestLine = 80;

    const auto orderOf = [](std::int64_t target, std::string_view path) {
        return std::pair(target, propertyPathOf(path));
    };
    std::ranges::sort(overrides, {}, [&](const NewOverride& one) { return orderOf(one.target, one.path); });
    std::size_t next = 0;
    for (const NewOverride& one : overrides) {
        while (next < std::min(entries.size(), old.overrides.size()) &&
               orderOf(old.overrides[next].target, old.overrides[next].leaf.path) <=
                   orderOf(one.target, one.path))
            ++next;
        std::string lines =
            fmt::format("{:{}}- target: {{fileID: {}, guid: {},", "", indent, one.target, old.sourceGuid);
        lines += breaksLines && lines.size() > kLongestLine ? fmt::format("\n{:{}}", "", indent + 4) : " ";
        lines += fmt::format(
            "type: {0}}}\n{1}propertyPath: {2}\n{1}value: {3}\n{1}objectReference: {{fileID: 0}}\n", type,
            std::string(indent + 2, ' '), propertyPathOf(one.path), textOfNumber(one.number));
        splices.push_back(insertion(next < entries.size() ? entries[next]->begin : end, lines));
    }
}

} // namespace feelbench::unity
