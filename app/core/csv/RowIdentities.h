#pragma once

#include "telemetry/Database.h"

#include <span>

namespace feelbench::csv {

/// Gives a uuid to each row of a file that has none.
///
/// A row's link is a hash of all rows up to it, so a log that grows keeps its uuids, and equal rows differ.
/// Its uuid is the link before it followed by its own, so the database can tell how a stored file went on.
/// A file that starts like a stored one but soon goes another way is another file, and gets another chain.
class RowIdentities {
public:
    RowIdentities(Database& database, std::span<const std::uint64_t> rowHashes);

    /// The uuid of the first row, then of the second, and so on.
    std::string next();

private:
    std::span<const std::uint64_t> rest_;
    std::uint64_t link_ = 0;
};

} // namespace feelbench::csv
