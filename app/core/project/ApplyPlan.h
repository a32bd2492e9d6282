#pragma once

#include "presets/unity/write/ProjectEditor.h"

#include <fmt/format.h>

#include <algorithm>

namespace feelbench {

/// A number as a field holds it, with the word for it.
struct FieldValue {
    double number = 0;
    std::string name{}; ///< An enum's member, or "true" or "false".
    bool isSwitch = false;

    std::string text() const { return name.empty() ? fmt::to_string(number) : name; }
};

struct FieldChange {
    std::string key;
    unity::FieldPlace place;
    std::string object;
    FieldValue from; ///< What the project holds now.
    FieldValue to;
    std::optional<FieldValue> read{}; ///< For a conflict: what it held when it was read.
    bool makesOverride = false;
};

/// All that writing values into a project, or undoing that, would do.
struct ApplyPlan {
    struct Skipped {
        std::string key;
        std::string reason;
    };

    std::filesystem::path project;
    std::string game; ///< Its id.
    std::string preset;
    bool isUndo = false;
    std::vector<FieldChange> changes{};
    std::vector<FieldChange> followers{}; ///< These are not written, but inherit one of the changes.
    std::vector<Skipped> skipped{};
    std::vector<std::string> warnings{};
    std::vector<FileChange> files{};

    std::ptrdiff_t conflicts() const {
        return std::ranges::count_if(changes,
                                     [](const FieldChange& change) { return change.read.has_value(); });
    }
};

} // namespace feelbench
