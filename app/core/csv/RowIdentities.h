#pragma once

#include "telemetry/Database.h"

#include <optional>
#include <span>

namespace feelbench::csv {

/// Gives a uuid to each row of a file that has none.
///
/// A row's link is a hash of all rows up to it, so a log that grows keeps its uuids, and equal rows differ.
/// Its uuid is the link before it followed by its own, so the database can tell how a stored file went on.
/// A file that starts like a stored one but soon goes another way is another file, and gets another chain.
class RowIdentities {
public:
    /// Chains with another `start` share no uuid. Version 0.1.0 took the first row of a file without a header
    /// for its header, so the chain of such a file may be stored from the second row on.
    RowIdentities(Database& database, std::span<const std::uint64_t> rowHashes, std::uint64_t start,
                  bool lacksHeader);

    /// The uuid of a row. They must be asked for in order.
    std::string at(std::size_t row);

private:
    std::span<const std::uint64_t> rowHashes_;
    std::size_t nextRow_ = 0;
    std::uint64_t link_;
    std::optional<std::uint64_t> linkBeforeSecondRow_;
};

} // namespace feelbench::csv
