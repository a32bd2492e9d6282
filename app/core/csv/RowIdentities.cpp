#include "app/core/csv/RowIdentities.h"

#include "simcore/base/Hash.h"
#include "telemetry/Statements.h"

namespace feelbench::csv {
namespace {

/// Files that agree for this many rows are versions of one log.
constexpr std::size_t kRowsBeyondChance = 10;

std::string prefixAfter(std::uint64_t link) {
    return "csv-" + toHex(link) + '-';
}

/// If the chain from `start` parts from a stored file's early on, the link at which it does.
std::optional<std::uint64_t> findFork(Database& database, std::span<const std::uint64_t> rowHashes,
                                      std::uint64_t start) {
    SQLite::Statement successors(database.sql(),
                                 "SELECT max(uuid = ?1 || ?2) FROM run WHERE uuid > ?1 AND uuid < ?1 || 'g'");
    std::uint64_t link = hashValue(rowHashes.front(), start);
    for (std::size_t row = 1; row < std::min(rowHashes.size(), kRowsBeyondChance); ++row) {
        const std::uint64_t next = hashValue(rowHashes[row], link);
        rebind(successors, prefixAfter(link), toHex(next)).executeStep();
        if (const SQLite::Column isOurs = successors.getColumn(0); !isOurs.isNull() && isOurs.getInt() == 0)
            return next;
        link = next;
    }
    return std::nullopt;
}

} // namespace

RowIdentities::RowIdentities(Database& database, std::span<const std::uint64_t> rowHashes)
    : rest_(rowHashes) {
    if (rowHashes.empty())
        return;
    while (const auto fork = findFork(database, rowHashes, link_))
        link_ = *fork;
}

std::string RowIdentities::next() {
    const std::string prefix = prefixAfter(link_);
    link_ = hashValue(rest_.front(), link_);
    rest_ = rest_.subspan(1);
    return prefix + toHex(link_);
}

} // namespace feelbench::csv
