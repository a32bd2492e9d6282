#pragma once

#include "app/core/project/ApplyPlan.h"

namespace feelbench {

/// Makes writing to a project all or nothing, and keeps what is needed to undo the last time.
///
/// It lies in the user's settings, with a copy of each file as it was. "pending.json" is written first, then
/// the project's files, and then it becomes "done.json". While it is there, the next start puts the copies
/// back.
class Journal {
public:
    explicit Journal(const std::filesystem::path& project);

    /// Each field that has been written from this computer, with the number that it was given last.
    std::map<unity::FieldPlace, double> written() const;
    /// The last that was carried out, with its files whole. Empty if there is none, or it has been undone.
    std::optional<ApplyPlan> last() const;

    /// Throws, and leaves the project as it was, if a file cannot be written or is no longer as the plan
    /// found it.
    void carryOut(const ApplyPlan& plan) const;

    /// For the start of a program: of every project. Returns a message for each that it found cut short.
    static std::vector<std::string> rollBackAll();

private:
    Journal(std::filesystem::path project, std::filesystem::path folder)
        : project_(std::move(project)), folder_(std::move(folder)) {}

    /// Returns the files that somebody has changed since, which it leaves.
    std::vector<std::string> rollBack() const;
    void dropUnusedCopies() const;

    std::filesystem::path project_;
    std::filesystem::path folder_;
};

} // namespace feelbench
