#include "presets/unity/read/TextFile.h"

#include "presets/unity/read/Yaml.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"

#include <algorithm>
#include <charconv>

namespace feelbench::unity {
namespace {

constexpr std::string_view kHeader = "--- !u!";

std::string truncation(std::string_view sign) {
    return localised("the file is truncated: {}", sign);
}

/// Whether a whole file always holds the object that this refers to.
bool isStructural(const Leaf& leaf) {
    return leaf.kind == Leaf::Kind::Reference && leaf.id != 0 && leaf.text.empty() &&
           (leaf.path.starts_with("m_Component[") || leaf.path.starts_with("m_Children[") ||
            leaf.path == "m_Father" || leaf.path == "m_GameObject" || leaf.path == "m_PrefabInstance");
}

class TextReader {
public:
    TextReader(std::string_view text, const std::string& name, Budget& budget)
        : text_(text), name_(name), budget_(budget) {}

    Document read() {
        refuseOtherFiles();
        for (std::size_t start = lineStarting(kHeader, 0); start < text_.size();) {
            const std::size_t end = lineStarting(kHeader, start + 1);
            readObject(start, end);
            start = end;
        }
        checkNothingIsMissing();
        return std::move(document_);
    }

private:
    std::string about(std::size_t offset, std::string_view cause) const {
        return localised("{}, line {}: {}", name_, std::ranges::count(text_.substr(0, offset), '\n') + 1,
                         cause);
    }

    std::size_t lineEnd(std::size_t from) const {
        while (from < text_.size() && text_[from] != '\n')
            ++from;
        return std::min(from, text_.size());
    }

    std::size_t lineStarting(std::string_view prefix, std::size_t from) const {
        std::size_t at = text_.find(prefix, from);
        while (at != std::string_view::npos && at > 0 && text_[at - 1] != '\n')
            at = text_.find(prefix, lineEnd(at));
        return std::min(at, text_.size());
    }

    void refuseOtherFiles() const {
        if (text_.starts_with("version https://git-lfs"))
            throw InputError(
                localised("{}: this is a Git LFS pointer, not the file itself; run \"git lfs pull\"", name_));
        for (const std::string_view marker : {"<<<<<<<", ">>>>>>>"})
            if (const std::size_t at = lineStarting(marker, 0); at < text_.size())
                throw InputError(
                    about(at, localised("there is a merge-conflict marker; finish the merge first")));
        if (lineStarting(kHeader, 0) < text_.size())
            return;
        if (text_.empty() || text_.starts_with("%YAML"))
            throw InputError(name_ + ": " + truncation(localised("it ends before its first object")));
        throw InputError(localised("{}: this is not a Unity scene, prefab or asset", name_));
    }

    Record readHeader(std::size_t start) const {
        const std::string_view line = text_.substr(start, lineEnd(start) - start);
        const char* end = line.data() + line.size();
        const std::size_t anchor = line.find('&');
        Record record;
        std::int32_t classId = 0;
        if (anchor == std::string_view::npos ||
            std::from_chars(line.data() + kHeader.size(), end, classId).ec != std::errc() ||
            std::from_chars(line.data() + anchor + 1, end, record.id).ec != std::errc())
            throw InputError(about(start, localised("expected \"--- !u!CLASS &ID\"")));
        record.classId = ClassId{classId};
        record.stripped = line.find(" stripped") != std::string_view::npos;
        return record;
    }

    void readObject(std::size_t start, std::size_t end) {
        const std::size_t fields = std::min(lineEnd(lineEnd(start) + 1), end); // after the class's name
        if (fields + 1 >= text_.size())
            throw InputError(about(start, truncation(localised("its last object has no fields"))));
        Record record = readHeader(start);
        budget_.spend(name_, 1, 0);
        ids_.push_back(record.id);
        if (nameOf(record.classId).empty())
            return;

        leaves_.clear();
        try {
            parseYaml(text_.substr(fields, end - fields), leaves_, name_, budget_);
        } catch (const YamlError& error) {
            const auto at = static_cast<std::size_t>(error.at - text_.data());
            const bool atEnd = lineEnd(at) + 1 >= text_.size();
            throw InputError(about(at, atEnd ? truncation(error.what()) : error.what()));
        }
        record.begin = static_cast<std::uint32_t>(fields);
        record.size = static_cast<std::uint32_t>(end - fields);
        for (Leaf& leaf : leaves_) {
            leaf.begin += record.begin;
            if (isStructural(leaf))
                needed_.emplace_back(leaf.id, start);
        }
        std::erase_if(leaves_, [&](const Leaf& leaf) { return !isWorthKeeping(record.classId, leaf); });
        record.leaves.assign(std::move_iterator(leaves_.begin()), std::move_iterator(leaves_.end()));

        const bool lacksScript = record.classId == ClassId::MonoBehaviour && !record.find("m_Script");
        const bool lacksSource = record.classId == ClassId::PrefabInstance &&
                                 !record.find("m_SourcePrefab") && !record.find("m_ParentPrefab");
        if (end == text_.size() && !record.stripped && (lacksScript || lacksSource))
            throw InputError(about(start, truncation(localised("its last object is incomplete"))));
        document_.records.push_back(std::move(record));
    }

    /// The format has no end marker, so a cut shows in what the rest refers to.
    void checkNothingIsMissing() {
        const bool endsCleanly = text_.ends_with('\n');
        // Scenes are in order of id, so a gap before the last one comes from a bad merge. Unity opens those.
        const bool inOrder = std::ranges::is_sorted(ids_);
        std::ranges::sort(ids_);
        std::erase_if(needed_,
                      [&](const auto& need) { return std::ranges::binary_search(ids_, need.first); });
        if (!needed_.empty()) {
            const auto [id, at] = std::ranges::max(needed_);
            const std::string cause = localised("this object needs object {}, which is not there", id);
            if (!endsCleanly || !inOrder || id > ids_.back())
                throw InputError(about(at, truncation(cause)));
            document_.warnings.push_back(about(at, cause));
        }
        if (!endsCleanly)
            document_.warnings.push_back(about(
                text_.size(), localised("the last line has no line end, so the file may be truncated")));
    }

    std::string_view text_;
    const std::string& name_;
    Budget& budget_;
    Document document_;
    std::vector<Leaf> leaves_;
    std::vector<std::int64_t> ids_;
    std::vector<std::pair<std::int64_t, std::size_t>> needed_; ///< An id, and where its user starts.
};

} // namespace

Document parseTextFile(std::string_view utf8, const std::string& name, Budget& budget) {
    return TextReader(utf8, name, budget).read();
}

} // namespace feelbench::unity
