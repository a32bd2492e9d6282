#pragma once

#include <string>
#include <vector>

/// A database's copies of the descriptions of added games.
namespace feelbench {

class Database;

/// Their ids.
std::vector<std::string> describedGames(Database& database);
/// Empty if there is none.
std::string descriptionOf(Database& database, const std::string& game);
/// Within a transaction. It replaces any older one.
void storeDescription(Database& database, const std::string& game, const std::string& description);

} // namespace feelbench
