#pragma once

#include "app/core/project/ApplyPlan.h"
#include "presets/games/GameFile.h"

#include <functional>

namespace feelbench {

/// Sets what is wanted of each field against what it held when it was read, and what it holds now.
class ApplyPlanner {
public:
    ApplyPlanner(const std::filesystem::path& project, std::string game, std::string preset,
                 const std::stop_token& stop, std::span<const ProjectParam> parameters = {});

    /// Empty if the field is not there or its file cannot be read, and then the key has been skipped for
    /// that.
    std::optional<FieldEditor::Held> read(const std::string& key, const unity::FieldPlace& place);
    /// `change.from` is what `read` gave, and `whenRead` what the preset was tuned against.
    /// A value that `isNamed` counts as tuned, whatever it is.
    void propose(FieldChange change, const FieldValue& whenRead, bool isNamed = false);
    /// If that field comes to change without being written, it is listed among the followers.
    void watch(FieldChange field, std::function<FieldValue(double)> valueOf);
    void skip(const std::string& key, std::string reason);
    void warn(std::string warning) { plan_.warnings.push_back(std::move(warning)); }

    ApplyPlan finish() &&;

private:
    std::unique_ptr<FieldEditor> editor_;
    ApplyPlan plan_;
    std::map<unity::FieldPlace, double> written_;
    std::map<std::string, std::string> unreadable_; ///< By file, why.
    std::vector<std::pair<FieldChange, std::function<FieldValue(double)>>> watched_;
};

/// That its editor may have the project open. Only Unity leaves a sign of that, so Godot always gets one.
std::vector<std::string> warningsAbout(const std::filesystem::path& project);

} // namespace feelbench
