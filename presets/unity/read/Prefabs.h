#pragma once

#include "presets/unity/read/Folder.h"
#include "presets/unity/read/Overrides.h"

#include <set>
#include <unordered_map>

namespace feelbench::unity {

/// A file with each prefab instance replaced by its objects, and references within it turned into links.
struct Expanded {
    std::vector<Record> records;
    std::unordered_map<std::int64_t, std::size_t> byId; ///< The ids by which files refer to them.
};

/// Expands the files of one snapshot. Their leaves point to names that this keeps.
class Prefabs {
public:
    Prefabs(const Folder& folder, const std::stop_token& stop, std::vector<std::string>& warnings)
        : folder_(folder), stop_(stop), budget_(stop), warnings_(warnings) {}

    Expanded expand(const std::filesystem::path& file);

    /// The file with this GUID; failing that, the prefab without a .meta file that holds the object `id`.
    /// `name` settles it between copies. Empty if there is none.
    std::filesystem::path locate(const std::string& guid, std::int64_t id, std::string_view name = {});

    Budget& budget() { return budget_; }

private:
    using Placeholders = std::vector<const Record*>;

    Expanded expand(Document document, const std::string& name);
    const Expanded* sourceOf(const Instance& instance, const std::string& name);
    void instantiate(const Instance& instance, const Placeholders& placeholders, const std::string& name,
                     Expanded& into);
    void indexPrefabsWithoutGuid();

    const Folder& folder_;
    std::stop_token stop_;
    Budget budget_;
    std::vector<std::string>& warnings_;
    std::set<std::string> names_;
    std::set<std::string> missing_;
    std::vector<std::string> open_; ///< The files that are being expanded, outermost first.
    std::map<std::filesystem::path, Expanded> sources_;
    std::map<std::string, std::filesystem::path> matched_;
    std::optional<std::multimap<std::int64_t, const std::filesystem::path*>> holders_;
};

} // namespace feelbench::unity
