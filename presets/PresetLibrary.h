#pragma once

#include "presets/Family.h"
#include "presets/PresetHistory.h"

#include <utility>

namespace feelbench {

/// The shipped presets of one kind, and those in a workspace's folder. A new name must differ from all others
/// in more than letter case.
///
/// Whatever throws has changed no preset, in memory or on disk. Trouble with a history never stops a save.
/// Libraries on one folder take turns to write, so each finds what the other left, and keeps it in the
/// history.
class PresetLibrary {
public:
    /// As the last `reload` found it. Unless it is `Readable`, the entry is the last that could be read.
    enum class FileState { Readable, Unreadable, Gone };

    struct Entry {
        Preset preset;
        std::filesystem::path file; ///< Empty for a shipped preset.
        std::string textOnDisk;     ///< When it was last read or written.
        FileState state = FileState::Readable;
        std::vector<std::string> warnings{};

        bool isShipped() const { return file.empty(); }
    };

    PresetLibrary(std::filesystem::path folder, PresetKind kind);

    /// Reads the folder again. A preset whose file has gone stays listed only if `isInUse` says so.
    void reload(const std::function<bool(const std::string& name)>& isInUse);

    /// For when games have been added, or described anew. The next `reload` reads their presets again.
    void setKind(PresetKind kind);

    const std::filesystem::path& folder() const { return folder_; }
    const std::vector<Entry>& entries() const { return entries_; }

    /// By a name that came from the library, or from what was stored with it.
    const Entry* find(std::string_view name) const;

    /// By a name that a user typed, in any letter case if that leaves no doubt.
    const Entry* lookUp(std::string_view name) const;

    /// Why the preset of that name is not listed, if its parent is the cause.
    std::optional<std::string> problemWithParentOf(std::string_view name) const;
    /// A file from anywhere. Its parent is looked for beside it, and then here. Throws InputError.
    Preset readFile(const std::filesystem::path& file, std::vector<std::string>& warnings) const;
    /// Files that could not be read, and unknown keys in those that could.
    const std::vector<std::string>& problems() const { return problems_; }

    /// `wanted`, or "wanted 2" and so on if it is taken. It is cut short to fit the limit on names.
    std::string unusedName(std::string_view wanted) const;

    /// Here and in `save`, a preset whose parent is not in the library keeps its values and loses the parent.
    void add(Preset preset);

    /// What a save may find in the preset's file.
    enum class Replace { Nothing, VersionRead, AnyVersion };

    /// Replaces the preset of the same name. Throws InputError if another program has changed its file,
    /// unless `replace` allows that.
    void save(Preset preset, Replace replace = Replace::VersionRead);

    /// Whether something else, such as git or an editor, has changed its file since.
    bool changedOnDisk(std::string_view name) const;

    /// Its children follow.
    void rename(std::string_view name, std::string_view newName);

    /// Moves its file and its history to the folder "deleted", from where it can be opened again. Its
    /// children keep their values, and take its parent.
    void remove(std::string_view name);

    /// The history of a workspace preset, which by then includes the version on disk.
    PresetHistory historyOf(std::string_view name);

    /// Why histories could not be written, since the last call.
    std::vector<std::string> takeHistoryFailures() { return std::exchange(historyFailures_, {}); }

private:
    std::vector<Entry> readFolder(std::span<const Entry> known);
    // In PresetLibraryFamilies.cpp.
    FindPreset finder() const;
    void inheritAfterReading(std::span<const Entry> known);
    void settleParentOf(Preset& preset) const;
    /// Each of its descendants as it would be. Throws InputError if one would not be playable.
    std::vector<Preset> descendantsWith(const Preset& changed) const;
    /// Throws InputError if another program has changed the file of one.
    std::vector<Entry*> childrenOf(const Entry& parent);
    static void rewrite(Entry& entry, Preset preset, std::string text);

    PresetHistory historyAt(const std::filesystem::path& file) const;
    PresetHistory updatedHistory(const Entry& entry);
    void listUnderAnotherName(Entry entry);
    Entry& writable(std::string_view name);
    const Entry* lookalikeOf(std::string_view name, const Entry* except = nullptr) const;
    void checkUnused(std::string_view name, const Entry* except = nullptr) const;
    bool tryOnHistory(const std::function<void()>& work);
    void setAsideHistoryOf(const std::filesystem::path& file) const;
    void moveHistory(const std::filesystem::path& fromFile, const std::filesystem::path& toFile) const;

    std::filesystem::path folder_;
    std::string noun_;
    PresetKind kind_;
    std::vector<Entry> entries_;
    std::vector<std::string> problems_;
    std::map<std::string, std::string> orphans_; ///< By the folded name, what is wrong with its parent.
    std::vector<std::string> historyFailures_;
};

/// The .json files directly in a folder, by name. A missing folder has none.
std::vector<std::filesystem::path> jsonFilesIn(const std::filesystem::path& folder);

} // namespace feelbench
