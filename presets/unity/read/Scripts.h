#pragma once

#include "presets/unity/read/Folder.h"
#include "simcore/unity/Snapshot.h"
#include "simcore/unity/csharp/Code.h"

namespace feelbench::unity {

/// A project's C# files, and which class each script component is.
class Scripts {
public:
    static constexpr std::size_t kMaxFileBytes = std::size_t{1} << 20;
    static constexpr std::size_t kMaxBytes = std::size_t{32} << 20;

    /// `folder` must outlive it. Throws InputError after a stop request.
    Scripts(const Folder& folder, const std::stop_token& stop);

    const std::shared_ptr<const csharp::Code>& code() const { return code_; }
    /// Of the files that were left out.
    const std::vector<std::string>& warnings() const { return warnings_; }

    /// Fills in the class and its name, as far as the project tells, from the GUID, the name and the fields.
    void identify(Component& component) const;

private:
    const csharp::Class* mostAlike(const Component& component) const;

    const Folder& folder_;
    std::vector<std::string> warnings_;
    std::shared_ptr<const csharp::Code> code_;
    /// The classes of files that have no .meta, with the names of their saved fields, sorted.
    std::vector<std::pair<const csharp::Class*, std::vector<std::string>>> withoutGuid_;
    mutable std::map<std::string, const csharp::Class*> byGuid_;
};

} // namespace feelbench::unity
