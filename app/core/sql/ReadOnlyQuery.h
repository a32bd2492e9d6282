#pragma once

#include "telemetry/Database.h"
#include "telemetry/SqlValue.h"

#include <memory>
#include <stop_token>
#include <vector>

struct sqlite3_stmt;

namespace feelbench {

class QueryCancelled : public std::runtime_error {
public:
    QueryCancelled() : std::runtime_error("the query was cancelled") {}
};

/// One statement that the user wrote, on a connection of its own through which no file can be changed.
/// From its first row until its last, or its destruction, it holds the read lock.
///
/// It throws InputError for a statement that is wrong or does more than read, and QueryCancelled after a
/// stop.
class ReadOnlyQuery {
public:
    static constexpr int kMaxSqlBytes = 1'000'000;
    static constexpr int kMaxValueBytes = 16'000'000;

    ReadOnlyQuery(const std::filesystem::path& file, std::string sql, std::stop_token stop);

    ReadOnlyQuery(const ReadOnlyQuery&) = delete;
    ReadOnlyQuery& operator=(const ReadOnlyQuery&) = delete;

    const std::vector<std::string>& columns() const { return columns_; }

    /// Moves to the next row, and returns whether there is one.
    bool step();

    SqlValue value(std::size_t column) const;

private:
    void restrictConnection();
    void prepare();
    [[noreturn]] void fail(int code);
    [[noreturn]] void refuse(std::size_t offset, std::string_view cause) const;

    std::string sql_;
    std::stop_token stop_;
    StopScope stopScope_{stop_};
    std::string forbidden_; ///< Why the authorizer said no, if it did.
    Database database_;
    std::shared_ptr<sqlite3_stmt> statement_;
    std::vector<std::string> columns_;
};

} // namespace feelbench
