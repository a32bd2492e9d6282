#pragma once

#include "presets/FieldEditor.h"
#include "presets/games/GameFile.h"
#include "presets/godot/TextScene.h"

namespace feelbench::godot {

/// A `FieldPlace::component` for an object, as `sectionsOf` names it.
std::int64_t idOfObject(std::string_view object);

/// Changes numbers in a Godot project's .tscn and .tres files, and leaves every other byte as it is.
class SceneEditor final : public FieldEditor {
public:
    /// Godot leaves a value out while it is the usual one, and only the `parameters` tell what that is.
    SceneEditor(const std::filesystem::path& project, std::span<const ProjectParam> parameters);

    const std::filesystem::path& root() const override { return root_; }
    std::optional<Held> read(const unity::FieldPlace& place) override;
    std::optional<std::string> set(const unity::FieldPlace& place, double number) override;
    std::vector<FileChange> finish() override;

private:
    struct File {
        std::string before;
        std::string text;
        std::map<std::int64_t, Section> sections{};
    };

    File& open(const std::string& name);
    static void scan(File& file, const std::string& name);
    /// Of the number itself, if the file holds it.
    static std::optional<Section::Span> spanOf(const File& file, const unity::FieldPlace& place);
    /// For a property that the file lacks. Empty if a part of it is not known.
    std::optional<std::string> wholeValue(const unity::FieldPlace& place, double number) const;
    std::string textFor(const unity::FieldPlace& place, double number, std::string_view old) const;

    std::filesystem::path root_;
    std::map<unity::FieldPlace, ProjectParam> parameters_;
    std::map<std::string, File> files_;
};

} // namespace feelbench::godot
