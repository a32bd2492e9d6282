#include "app/core/sql/Permissions.h"

#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <sqlite3.h>

#include <algorithm>
#include <array>

namespace feelbench {
namespace {

/// Their argument names what to describe.
constexpr std::array kDescribingPragmas{"foreign_key_check", "foreign_key_list", "index_info",  "index_list",
                                        "index_xinfo",       "integrity_check",  "quick_check", "table_info",
                                        "table_list",        "table_xinfo"};

/// These only read as long as they have no argument.
constexpr std::array kReportingPragmas{"application_id", "collation_list", "compile_options", "database_list",
                                       "encoding",       "foreign_keys",   "freelist_count",  "function_list",
                                       "module_list",    "page_count",     "page_size",       "pragma_list",
                                       "schema_version", "user_version"};

/// Both bring in native code.
constexpr std::array kUnsafeFunctions{"fts3_tokenizer", "load_extension"};

bool isAmong(std::span<const char* const> names, std::string_view name) {
    return std::ranges::any_of(names, [name](const char* known) { return equalIgnoringCase(known, name); });
}

std::string objectionToPragma(const char* name, const char* argument) {
    if (isAmong(kDescribingPragmas, name) || (argument == nullptr && isAmong(kReportingPragmas, name)))
        return {};
    if (isAmong(kReportingPragmas, name))
        return localised("the pragma {} is not allowed with a value", inQuotes(name));
    return localised("the pragma {} is not allowed", inQuotes(name));
}

} // namespace

std::string objectionTo(int action, const char* first, const char* second) {
    // SQLite asks this when it sets up json_each and its like, and writes nothing.
    if (action == SQLITE_UPDATE && std::string_view(first) == "sqlite_master")
        return {};
    switch (action) {
    case SQLITE_SELECT:
    case SQLITE_READ:
    case SQLITE_RECURSIVE: return {};
    case SQLITE_FUNCTION:
        return isAmong(kUnsafeFunctions, second) ? localised("{} is not allowed", second) : "";
    case SQLITE_PRAGMA: return objectionToPragma(first, second);
    case SQLITE_ATTACH:
    case SQLITE_DETACH: return localised("ATTACH and DETACH are not allowed");
    case SQLITE_TRANSACTION:
    case SQLITE_SAVEPOINT: return localised("transactions are not allowed");
    default: return localised("changing or creating anything is not allowed");
    }
}

} // namespace feelbench
