#pragma once

#include <filesystem>
#include <map>
#include <stop_token>
#include <string>
#include <vector>

namespace feelbench::unity {

/// Where a project is, and which files it has. Lists are sorted.
struct Folder {
    /// Finds the project that `path` is in, or that is in `path`.
    Folder(const std::filesystem::path& path, const std::stop_token& stop);

    /// From the top of the project, with forward slashes.
    std::string nameOf(const std::filesystem::path& file) const;

    std::filesystem::path root;
    std::filesystem::path givenFile; ///< Empty if a folder was given.
    std::vector<std::filesystem::path> scenes, prefabs, assets, scripts;
    std::vector<std::filesystem::path> prefabsWithoutGuid;
    std::map<std::string, std::filesystem::path> byGuid; ///< From .meta files: the file itself may be absent.
    std::map<std::filesystem::path, std::string> heldBytes; ///< These are read in place of what is on disk.
};

/// In lower case, with its dot.
std::string extensionOf(const std::filesystem::path& file);

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words);

/// From the text of a .meta file. Empty if it has none.
std::string guidInMeta(std::string_view text);

} // namespace feelbench::unity
