#include "telemetry/Games.h"

#include "telemetry/Statements.h"

namespace feelbench {

std::vector<std::string> describedGames(Database& database) {
    std::vector<std::string> ids;
    for (SqlCursor row(database, "SELECT id FROM game ORDER BY id"); row.next();)
        ids.push_back(row.text());
    return ids;
}

std::string descriptionOf(Database& database, const std::string& game) {
    SqlCursor row(database, "SELECT description FROM game WHERE id = ?", game);
    return row.next() ? row.text() : "";
}

void storeDescription(Database& database, const std::string& game, const std::string& description) {
    SQLite::Statement store(database.sql(), "REPLACE INTO game VALUES (?, ?)");
    rebind(store, game, description).exec();
}

} // namespace feelbench
