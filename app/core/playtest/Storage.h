#pragma once

#include "app/core/playtest/Playtest.h"

namespace feelbench {
class Database;
}

/// Playtests in a database. Storing something again does nothing.
namespace feelbench::playtest {

void store(Database& database, const Playtest& playtest);

/// Stores the sitting so far, and the playtest too if the database lacks it.
void store(Database& database, const Playtest& playtest, const Sitting& sitting);

struct Listing {
    std::string uuid;
    std::string name;
};

/// Newest first.
std::vector<Listing> listPlaytests(Database& database);

/// Throws InputError unless this program can play it exactly as it was made.
Playtest loadPlaytest(Database& database, const std::string& uuid, GameList games);

/// It needs to know no game, so results outlive a change of rules.
Evidence loadEvidence(Database& database, const std::string& uuid);

} // namespace feelbench::playtest
