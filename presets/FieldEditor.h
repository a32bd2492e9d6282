#pragma once

#include "presets/unity/FieldPlace.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace feelbench {

struct FileChange {
    std::string name; ///< From the top of the project.
    std::string before;
    std::string after;
};

/// Works out what a project's files would hold with some numbers changed. It writes nothing. Whatever cannot
/// be read throws InputError, and so does a stop request.
class FieldEditor {
public:
    struct Held {
        double number = 0;
        bool isInherited = false; ///< From a prefab, so setting it makes an override.
    };

    virtual ~FieldEditor() = default;

    virtual const std::filesystem::path& root() const = 0;
    /// Empty if the project has no such number. After `finish`, it is what the project would hold.
    virtual std::optional<Held> read(const unity::FieldPlace& place) = 0;
    /// Of one that `read` finds. Returns why it cannot be set.
    virtual std::optional<std::string> set(const unity::FieldPlace& place, double number) = 0;
    /// The files that change. It reads them back, and throws std::runtime_error if a number is not as it was
    /// set.
    virtual std::vector<FileChange> finish() = 0;
};

} // namespace feelbench
