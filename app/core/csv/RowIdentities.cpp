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

std::uint64_t startOfChain(Database& database, std::span<const std::uint64_t> rowHashes,
                           std::uint64_t start) {
    while (const auto fork = rowHashes.empty() ? std::nullopt : findFork(database, rowHashes, start))
        start = *fork;
    return start;
}

bool isStored(Database& database, std::uint64_t link, std::uint64_t rowHash) {
    const std::string uuid = prefixAfter(link) + toHex(hashValue(rowHash, link));
    return SqlCursor(database, "SELECT 1 FROM run WHERE uuid = ?", uuid).next();
}

} // namespace

RowIdentities::RowIdentities(Database& database, std::span<const std::uint64_t> rowHashes,
                             std::uint64_t start, bool lacksHeader)
    : rowHashes_(rowHashes), link_(startOfChain(database, rowHashes, start)) {
    if (!lacksHeader || rowHashes.size() < 2 ||
        isStored(database, hashValue(rowHashes[0], link_), rowHashes[1]))
        return;
    if (const std::uint64_t link = startOfChain(database, rowHashes.subspan(1), start);
        isStored(database, link, rowHashes[1]))
        linkBeforeSecondRow_ = link;
}

std::string RowIdentities::at(std::size_t row) {
    std::uint64_t before = 0;
    for (; nextRow_ <= row; ++nextRow_) {
        before = nextRow_ == 1 ? linkBeforeSecondRow_.value_or(link_) : link_;
        link_ = hashValue(rowHashes_[nextRow_], before);
    }
    return prefixAfter(before) + toHex(link_);
}

} // namespace feelbench::csv
