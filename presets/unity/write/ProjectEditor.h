#pragma once

#include "presets/FieldEditor.h"
#include "presets/unity/read/SnapshotBuilder.h"
#include "presets/unity/write/FileEditor.h"

namespace feelbench::unity {

/// For a Unity project.
class ProjectEditor final : public FieldEditor {
public:
    ProjectEditor(const std::filesystem::path& project, const std::stop_token& stop);
    ProjectEditor(const ProjectEditor&) = delete;
    ProjectEditor& operator=(const ProjectEditor&) = delete;

    const std::filesystem::path& root() const override { return folder_.root; }
    std::optional<Held> read(const FieldPlace& place) override;
    std::optional<std::string> set(const FieldPlace& place, double number) override;
    std::vector<FileChange> finish() override;

private:
    struct Found {
        const Object* object;
        const Component* component;
        const Field* field;
    };

    struct File {
        Snapshot snapshot;
        std::map<std::int64_t, std::pair<const Object*, const Component*>> components{};
    };

    std::optional<Found> find(const FieldPlace& place);

    std::stop_token stop_;
    Folder folder_;
    Scripts scripts_{folder_, stop_};
    std::optional<SnapshotReader> reader_;
    std::map<std::string, File> files_;
    std::map<std::string, FileEditor> editors_;
    std::map<FieldPlace, double> numbersSet_;
};

/// The file of that name, unless the name or a link on the way leads out of the project.
std::optional<std::filesystem::path> fileWithin(const std::filesystem::path& root, std::string_view name);

/// The same, but it throws InputError for one that lies outside.
std::filesystem::path checkedFileWithin(const std::filesystem::path& root, std::string_view name);

/// Whether a field that holds the one holds the other, as nearly as it can.
bool isSameNumber(double a, double b);

} // namespace feelbench::unity
