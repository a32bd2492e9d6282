#pragma once

#include "app/cli/Command.h"
#include "app/core/compare/RunQuery.h"

namespace feelbench::cli {

/// Which recorded runs a command is about.
struct QueryArguments : CommonArguments {
    std::string database;
    std::vector<std::string> names; ///< NAME or NAME@REVISION
    std::string game;               ///< If empty, it is found from the names and the database.
    std::string player;
    std::string cause;
    std::string since;
    std::string until;
    std::vector<std::string> where; ///< TAG=VALUE
    std::uint32_t firstAttempts = 0;
    bool withEdited = false;
    bool withUnattended = false;
};

void declareQuery(Command& command, QueryArguments& arguments);

/// The series of the game that the arguments name, or else of the one whose runs fit their preset names.
/// Throws InputError if there are none, or if several games would do.
std::vector<StoredSeries> seriesAskedAbout(const QueryArguments& arguments, Database& database);

/// What the arguments ask of those, once for each player whom they leave open. Without names, it is about all
/// presets. Throws InputError, with the choices, for a name, revision or player that has no runs.
std::vector<RunQuery> queriesOf(const QueryArguments& arguments, Database& database,
                                std::span<const StoredSeries> stored);

} // namespace feelbench::cli
