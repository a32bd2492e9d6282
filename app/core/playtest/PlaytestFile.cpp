#include "app/core/playtest/PlaytestFile.h"

#include "app/core/playtest/Storage.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/files/Files.h"
#include "simcore/files/Unicode.h"
#include "telemetry/Statements.h"

namespace feelbench::playtest {
namespace {

namespace fs = std::filesystem;

bool holdsRuns(const fs::path& file) {
    try {
        Database database(file, Database::Access::Read);
        return SqlCursor(database, "SELECT 1 FROM run").next();
    } catch (const InputError&) {
        return false; // it is missing, or no database of ours
    }
}

/// Each column of each table and view, by SQLite's own reading of the schema. A broken view throws.
std::vector<std::string> columnsIn(Database& database) {
    SqlCursor row(database, "SELECT owner.name || '.' || part.name FROM sqlite_schema AS owner, "
                            "pragma_table_info(owner.name) AS part ORDER BY 1");
    std::vector<std::string> columns;
    while (row.next())
        columns.push_back(row.text());
    return columns;
}

/// SQLite's checks pass a schema with a wrong letter in it, and a tester would find out only after playing.
void checkSchema(Database& database) {
    Database model = Database::inMemory();
    if (!std::ranges::includes(columnsIn(database), columnsIn(model)))
        throw InputError(localised("{}: the database is damaged", database.name()));
}

} // namespace

void writePlaytestFile(const fs::path& file, const Playtest& playtest) {
    if (holdsRuns(file))
        throw InputError(
            localised("{}: it holds results, which would be lost; choose another name", textOf(file)));
    Database draft = Database::inMemory();
    store(draft, playtest);
    writeFileAtomically(file, draft.bytes());
}

Playtest readPlaytestFile(const fs::path& file, GameList games) {
    if (std::error_code error; fs::file_size(file, error) > kMaxFileBytes && !error)
        throw InputError(
            localised("{}: the file is larger than the limit of {} MB", textOf(file), kMaxFileBytes >> 20));
    try {
        Database database(file, Database::Access::Read);
        database.checkIntact();
        checkSchema(database);
        const std::vector<Listing> listings = listPlaytests(database);
        if (listings.size() != 1)
            throw InputError(localised("{}: a playtest file holds one playtest, and this holds {}",
                                       textOf(file), listings.size()));
        return loadPlaytest(database, listings.front().uuid, games);
    } catch (const std::runtime_error& error) {
        // Some damage looks to SQLite like a mistake in a query, and its message may quote damaged bytes.
        throw InputError(wellFormed(error.what()));
    }
}

SittingStore::Receipt SittingStore::keep(const Sitting& sitting) {
    if (!sitting.rounds.empty())
        unsaved_[sitting.uuid] = sitting;
    try {
        for (; !unsaved_.empty(); unsaved_.erase(unsaved_.begin()))
            write(unsaved_.begin()->second);
    } catch (const std::runtime_error& error) {
        return {file_, error.what()};
    }
    return {file_};
}

void SittingStore::write(const Sitting& sitting) {
    const auto storeIn = [&](const fs::path& file) {
        Database database(file, Database::Access::Write);
        store(database, playtest_, sitting);
    };
    try {
        storeIn(file_);
    } catch (const std::runtime_error&) {
        fs::create_directories(spareFolder_);
        const fs::path spare = unusedFileFor(spareFolder_, playtest_.name, kExtension);
        storeIn(spare);
        file_ = spare;
    }
}

} // namespace feelbench::playtest
