#include "app/core/sql/ReadOnlyQuery.h"

#include "app/core/sql/Permissions.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "telemetry/Statements.h"

#include <sqlite3.h>

#include <algorithm>

namespace feelbench {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

std::string becauseReadOnly(const std::string& objection) {
    // Translators: {} is a clause such as "transactions are not allowed".
    return localised("queries here only read, so {}", objection);
}

int authorize(void* forbidden, int action, const char* first, const char* second, const char*, const char*) {
    const std::string objection = objectionTo(action, first, second);
    if (objection.empty())
        return SQLITE_OK;
    *static_cast<std::string*>(forbidden) = becauseReadOnly(objection);
    return SQLITE_DENY;
}

/// For the errors that SQLite gives no place: the name that the message ends in, else the start.
std::size_t likelyOffset(std::string_view sql, std::string_view message) {
    if (message == "incomplete input")
        return sql.find_last_not_of(kSpace) + 1;
    const std::size_t colon = message.rfind(": ");
    const std::size_t name = colon == std::string_view::npos ? colon : sql.find(message.substr(colon + 2));
    return name != std::string_view::npos ? name : sql.find_first_not_of(kSpace);
}

} // namespace

ReadOnlyQuery::ReadOnlyQuery(const std::filesystem::path& file, std::string sql, std::stop_token stop)
    : sql_(std::move(sql)), stop_(std::move(stop)), database_(file, Database::Access::Read) {
    if (sql_.size() > kMaxSqlBytes)
        throw InputError(localised("the query is longer than the limit of {} MB", kMaxSqlBytes / 1'000'000));
    if (const std::size_t zero = sql_.find('\0'); zero != std::string::npos)
        refuse(zero, localised("a query cannot hold a NUL character"));
    restrictConnection();
    prepare();
    for (int column = 0; column < sqlite3_column_count(statement_.get()); ++column)
        columns_.emplace_back(sqlite3_column_name(statement_.get(), column));
}

void ReadOnlyQuery::restrictConnection() {
    database_.guarded([this] { database_.sql().exec("PRAGMA query_only = ON"); });
    sqlite3* connection = database_.sql().getHandle();
    sqlite3_limit(connection, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_limit(connection, SQLITE_LIMIT_LENGTH, kMaxValueBytes);
    sqlite3_set_authorizer(connection, authorize, &forbidden_);
    database_.interruptOnStop();
}

void ReadOnlyQuery::prepare() {
    sqlite3* connection = database_.sql().getHandle();
    sqlite3_stmt* prepared = nullptr;
    const char* rest = nullptr;
    const int code = sqlite3_prepare_v2(connection, sql_.c_str(), -1, &prepared, &rest);
    statement_.reset(prepared, sqlite3_finalize);
    if (code != SQLITE_OK)
        fail(code);
    if (!statement_)
        throw InputError(localised("there is no query to run"));
    // The authorizer is not asked about VACUUM.
    if (sqlite3_stmt_readonly(prepared) == 0)
        refuse(sql_.find_first_not_of(kSpace),
               becauseReadOnly(localised("writing to a file is not allowed")));

    // What follows may be comments, which only SQLite can tell.
    const int restCode = sqlite3_prepare_v2(connection, rest, -1, &prepared, nullptr);
    const bool hasSecond = prepared != nullptr;
    sqlite3_finalize(prepared);
    if (hasSecond || restCode != SQLITE_OK)
        refuse(sql_.find_first_not_of(kSpace, rest - sql_.c_str()), localised("run one statement at a time"));
}

bool ReadOnlyQuery::step() {
    if (stop_.stop_requested())
        throw QueryCancelled();
    const int code = sqlite3_step(statement_.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        fail(code);
    return code == SQLITE_ROW;
}

SqlValue ReadOnlyQuery::value(std::size_t column) const {
    return sqlValueOf(SQLite::Column(statement_, static_cast<int>(column)));
}

void ReadOnlyQuery::fail(int code) {
    if (stop_.stop_requested())
        throw QueryCancelled();
    if (code == SQLITE_TOOBIG)
        throw InputError(localised("a value is larger than the limit of {} MB", kMaxValueBytes / 1'000'000));

    sqlite3* connection = database_.sql().getHandle();
    const std::string message = sqlite3_errmsg(connection);
    if (forbidden_.empty() && code != SQLITE_ERROR && code != SQLITE_MISMATCH)
        database_.guarded([&] { throw SQLite::Exception(message, code); }); // the file is at fault
    const int offset = sqlite3_error_offset(connection);
    refuse(offset >= 0 ? static_cast<std::size_t>(offset) : likelyOffset(sql_, message),
           forbidden_.empty() ? message : forbidden_);
}

void ReadOnlyQuery::refuse(std::size_t offset, std::string_view cause) const {
    const std::string_view before = std::string_view(sql_).substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsLetter = [](unsigned char byte) { return (byte & 0xC0) != 0x80; };
    throw InputError(localised("line {}, column {}: {}", std::ranges::count(before, '\n') + 1,
                               std::ranges::count_if(line, startsLetter) + 1, cause));
}

} // namespace feelbench
