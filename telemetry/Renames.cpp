#include "telemetry/Renames.h"

#include "simcore/files/Files.h"
#include "telemetry/Statements.h"

#include <fmt/format.h>

#include <set>
#include <sstream>

namespace feelbench {
namespace {

namespace fs = std::filesystem;

fs::path logOf(fs::path database) {
    return database += "-renames";
}

/// An entry's name is its time, at a fixed width so that names sort as times do.
std::string stampOf(std::chrono::system_clock::time_point time) {
    return fmt::format("{:020}",
                       std::chrono::floor<std::chrono::microseconds>(time.time_since_epoch()).count());
}

/// The empty file that says that an entry has been carried out.
fs::path markOf(fs::path entry) {
    return entry.replace_extension(".done");
}

bool isPending(const fs::path& entry) {
    return !exists(markOf(entry));
}

/// Oldest first.
std::set<fs::path> entriesIn(const fs::path& log) {
    std::set<fs::path> entries;
    std::error_code isMissing;
    for (const fs::directory_entry& file : fs::directory_iterator(log, isMissing))
        if (file.path().extension() == ".rename")
            entries.insert(file.path());
    return entries;
}

Rename readEntry(const fs::path& entry) {
    constexpr std::size_t kMaxBytes = 1 << 16;
    std::istringstream lines(readFileBytes(entry, kMaxBytes));
    Rename rename;
    for (std::string* line : {&rename.game, &rename.from, &rename.to})
        std::getline(lines, *line);
    return rename;
}

void renameSeries(Database& database, const Rename& rename) {
    const bool isBot = rename.game.empty();
    const auto execute = [&](std::string_view sql) {
        SQLite::Statement statement(
            database.sql(), fmt::format(fmt::runtime(sql), fmt::arg("name", isBot ? "player" : "preset"),
                                        fmt::arg("other", isBot ? "preset" : "player")));
        rebind(statement, rename.game, rename.from, rename.to).exec();
    };
    execute("UPDATE OR IGNORE series SET {name} = ?3 WHERE ?1 IN (game, '') AND {name} = ?2");
    // Where the new name has the same series already, the runs join it. A bot's run that both have is kept
    // once.
    execute(R"sql(
        UPDATE OR REPLACE run SET series = new.id
        FROM series AS old JOIN series AS new USING (game, rulesVersion, revision, {other}, playerValues, timeLimit)
        WHERE run.series = old.id AND ?1 IN (old.game, '') AND old.{name} = ?2 AND new.{name} = ?3)sql");
}

} // namespace

void logRename(const fs::path& database, const Rename& rename) {
    writeFileAtomically(logOf(database) / (stampOf(std::chrono::system_clock::now()) + ".rename"),
                        fmt::format("{}\n{}\n{}\n", rename.game, rename.from, rename.to));
}

bool hasPendingRenames(const fs::path& database) {
    return std::ranges::any_of(entriesIn(logOf(database)), isPending);
}

void writeAfterRenames(Database& database, const std::function<void()>& work) {
    // A rename is marked as done only after its commit, so a kill or another program may have it carried out
    // twice. That is harmless, because no run is stored and no later rename is begun until it is marked.
    for (;;) {
        fs::path pending;
        database.write([&] {
            const std::set<fs::path> entries = entriesIn(logOf(pathFromText(database.name())));
            if (const auto oldest = std::ranges::find_if(entries, isPending); oldest != entries.end()) {
                pending = *oldest;
                renameSeries(database, readEntry(pending));
            } else {
                work();
            }
        });
        if (pending.empty())
            return;
        writeFileAtomically(markOf(pending), {});
    }
}

Series followRenames(const Database& database, Series series, std::chrono::system_clock::time_point namedAt) {
    for (const fs::path& entry : entriesIn(logOf(pathFromText(database.name())))) {
        if (entry.stem() < stampOf(namedAt))
            continue;
        const Rename rename = readEntry(entry);
        std::string& name = rename.game.empty() ? series.player : series.preset;
        if (name == rename.from && (rename.game.empty() || rename.game == series.game))
            name = rename.to;
    }
    return series;
}

} // namespace feelbench
