#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

/// What someone needs at hand to write a query.
namespace feelbench {

struct SqlTable {
    std::string name;
    bool isView = false;
    std::vector<std::string> columns;

    bool operator==(const SqlTable&) const = default;
};

/// The views and then the tables, each in the order in which they were made.
std::vector<SqlTable> listTables(const std::filesystem::path& database, const std::stop_token& stop = {});

struct SqlExample {
    std::string title;
    std::string sql;
};

/// Titles and comments are in the person's language.
std::vector<SqlExample> sqlExamples();

} // namespace feelbench
