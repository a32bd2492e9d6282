#pragma once

#include "presets/Preset.h"
#include "simcore/files/FileLock.h"

namespace feelbench {

struct Draft {
    Preset edited;
    std::optional<Preset> base; ///< The saved version that the edits were made to, if the file says.
    std::filesystem::path file;
    std::optional<FileLock> claim; ///< Empty if it belongs to a window that is still open.
};

/// One window's unsaved edits, kept as preset files so that they outlive a crash or a quit.
///
/// Windows share the folder. Each holds a lock on its own drafts, and never changes any other.
class Drafts {
public:
    explicit Drafts(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Those that could be claimed come first, and then the newest. A draft that cannot be read is left
    /// where it is, and reported in `problems`.
    std::vector<Draft> load(const PresetKind& kind, std::vector<std::string>& problems) const;

    /// Makes a draft that was claimed this window's own.
    void adopt(Draft draft);

    void keep(const Preset& edited, const Preset& base);
    void discard(std::string_view name);

    /// Deletes a draft that was claimed but not adopted.
    void discard(const Draft& draft) const;

private:
    struct Held {
        std::filesystem::path file;
        std::optional<FileLock> lock;
    };

    std::filesystem::path folder_;
    std::map<std::string, Held> own_; ///< By name, in lower case.
};

} // namespace feelbench
