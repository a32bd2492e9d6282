#include "app/core/project/Planner.h"

#include "app/core/project/Journal.h"
#include "presets/godot/SceneEditor.h"
#include "presets/link/AddOn.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"

namespace feelbench {
namespace {

std::unique_ptr<FieldEditor> editorFor(const std::filesystem::path& project,
                                       std::span<const ProjectParam> parameters,
                                       const std::stop_token& stop) {
    if (link::isGodotProject(project))
        return std::make_unique<godot::SceneEditor>(project, parameters);
    return std::make_unique<unity::ProjectEditor>(project, stop);
}

} // namespace

ApplyPlanner::ApplyPlanner(const std::filesystem::path& project, std::string game, std::string preset,
                           const std::stop_token& stop, std::span<const ProjectParam> parameters)
    : editor_(editorFor(project, parameters, stop)), plan_{editor_->root(), std::move(game),
                                                           std::move(preset)},
      written_(Journal(editor_->root()).written()) {
    plan_.warnings = warningsAbout(plan_.project);
}

std::optional<FieldEditor::Held> ApplyPlanner::read(const std::string& key, const unity::FieldPlace& place) {
    if (!unreadable_.contains(place.file)) {
        try {
            unity::checkedFileWithin(plan_.project, place.file);
            const auto held = editor_->read(place);
            if (!held)
                skip(key, localised("{} no longer has this field; read the project again", place.file));
            return held;
        } catch (const InputError& error) {
            unreadable_[place.file] = error.what();
        }
    }
    skip(key, unreadable_.at(place.file));
    return std::nullopt;
}

void ApplyPlanner::propose(FieldChange change, const FieldValue& whenRead, bool isNamed) {
    const double now = change.from.number;
    if (unity::isSameNumber(change.to.number, now))
        return;
    const auto weWrote = [this, ours = written_.find(change.place)](double number) {
        return ours != written_.end() && unity::isSameNumber(number, ours->second);
    };
    if (!unity::isSameNumber(now, whenRead.number) && !weWrote(now)) {
        // Somebody else's change. It is a conflict only if the preset has one of its own to put in its place.
        if (!isNamed && !weWrote(change.to.number) &&
            unity::isSameNumber(change.to.number, whenRead.number)) {
            skip(change.key,
                 localised("somebody has changed it from {} to {}, and the preset has not tuned it",
                           whenRead.text(), change.from.text()));
            return;
        }
        change.read = whenRead;
    }
    if (std::optional<std::string> obstacle = editor_->set(change.place, change.to.number))
        skip(change.key, std::move(*obstacle));
    else
        plan_.changes.push_back(std::move(change));
}

void ApplyPlanner::watch(FieldChange field, std::function<FieldValue(double)> valueOf) {
    watched_.emplace_back(std::move(field), std::move(valueOf));
}

void ApplyPlanner::skip(const std::string& key, std::string reason) {
    if (plan_.skipped.empty() || plan_.skipped.back().key != key)
        plan_.skipped.push_back({key, std::move(reason)});
}

ApplyPlan ApplyPlanner::finish() && {
    plan_.files = editor_->finish();
    for (auto& [field, valueOf] : watched_) {
        const auto held = editor_->read(field.place);
        if (held && held->isInherited && !unity::isSameNumber(held->number, field.from.number)) {
            field.to = valueOf(held->number);
            plan_.followers.push_back(std::move(field));
        }
    }
    return std::move(plan_);
}

std::vector<std::string> warningsAbout(const std::filesystem::path& project) {
    if (link::isGodotProject(project)) // its editor leaves no sign of being open
        return {localised("if Godot's editor has these scenes open, save them there first, and choose Reload "
                          "when it asks")};
    if (std::error_code ignored; !std::filesystem::exists(project / "Temp/UnityLockfile", ignored))
        return {};
    return {localised(
        "Unity seems to have this project open. Save your scenes there first, and choose Reload when it "
        "asks, or its next save will put the old values back")};
}

} // namespace feelbench
