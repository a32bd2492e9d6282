#pragma once

#include "presets/unity/FieldPlace.h"
#include "presets/unity/read/SnapshotBuilder.h"
#include "presets/unity/write/FileEditor.h"

namespace feelbench::unity {

struct FileChange {
    std::string name; ///< From the top of the project.
    std::string before;
    std::string after;
};

/// Works out what a project's files would hold with some numbers changed. It writes nothing. Whatever cannot
/// be read throws InputError, and so does a stop request.
class ProjectEditor {
public:
    struct Held {
        double number = 0;
        bool isInherited = false; ///< From a prefab, so setting it makes an override.
        bool isInFile = true;     ///< If not, setting it adds lines.
    };

    ProjectEditor(const std::filesystem::path& project, const std::stop_token& stop);
    ProjectEditor(const ProjectEditor&) = delete;
    ProjectEditor& operator=(const ProjectEditor&) = delete;

    const std::filesystem::path& root() const { return folder_.root; }

    /// Empty if the project has no such number. After `finish`, it is what the project would hold.
    std::optional<Held> read(const FieldPlace& place);
    /// Of one that `read` finds. Returns why it cannot be set.
    std::optional<std::string> set(const FieldPlace& place, double number);
    /// The files that change. It reads them back, and throws std::runtime_error if a number is not as it was
    /// set.
    std::vector<FileChange> finish();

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

/// Whether a field that holds the one holds the other, as nearly as it can.
bool isSameNumber(double a, double b);

} // namespace feelbench::unity
