#pragma once

#include "telemetry/Database.h"
#include "tests/durability/Child.h"
#include "tests/support/Scratch.h"

#include <sys/resource.h>

#include <map>

/// Things that go wrong with storage, and ways to see what they left.
namespace feelbench::test {

/// While it lives, a write past that size fails, as it does on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

inline constexpr uid_t kNobody = 65534;

/// While it lives, everybody may read all that is in the folder, and only root may write there.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(std::filesystem::path folder) : folder_(std::move(folder)) { set(0444); }
    ~ReadOnlyFolder() { set(0644); }

private:
    void set(unsigned mode) const {
        using std::filesystem::perms;
        std::filesystem::permissions(folder_, static_cast<perms>(mode | 0111U));
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_))
            std::filesystem::permissions(entry,
                                         static_cast<perms>(entry.is_directory() ? mode | 0111U : mode));
    }

    std::filesystem::path folder_;
};

/// Every file under a folder, with its bytes.
inline std::map<std::string, std::string> contentsOf(const std::filesystem::path& folder) {
    std::map<std::string, std::string> contents;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
        if (entry.is_regular_file())
            contents[entry.path().lexically_relative(folder)] = bytesOf(entry);
    return contents;
}

/// Asks as another program would. The cells of the answer are joined by "|".
inline std::string answerTo(const std::filesystem::path& file, const std::string& sql) {
    const SQLite::Database database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, 60'000);
    SQLite::Statement query(database, sql);
    std::vector<std::string> cells;
    while (query.executeStep())
        for (int column = 0; column < query.getColumnCount(); ++column)
            cells.push_back(query.getColumn(column).getString());
    return fmt::format("{}", fmt::join(cells, "|"));
}

inline int runsIn(const std::filesystem::path& file) {
    return std::stoi(answerTo(file, "SELECT count(*) FROM runs"));
}

inline bool isIntact(const std::filesystem::path& file) {
    return answerTo(file, "PRAGMA integrity_check") == "ok" &&
           answerTo(file, "PRAGMA foreign_key_check").empty();
}

/// A log of plays, such as a game might write.
inline std::string playLog(int rows) {
    std::string text = "preset,duration,died\n";
    for (int row = 1; row <= rows; ++row)
        text += fmt::format("Classic,{}.5,{}\n", row, row % 2);
    return text;
}

/// Runs the command line, and throws what it printed unless it succeeds.
inline std::string succeed(std::vector<std::string> words) {
    Child child = Child::cli(std::move(words));
    if (child.wait() != 0)
        throw std::runtime_error(child.output());
    return child.output();
}

/// Runs of a second each, which are stored far faster than a person's.
inline std::vector<std::string> quickBatch(const std::filesystem::path& database, int runs, int seed = 1) {
    return {"simulate", "classic", "--player",           "novice", "--max-time",         "1",    "--jobs",
            "1",        "--runs",  std::to_string(runs), "--seed", std::to_string(seed), "--db", database};
}

/// A way to turn a sound database into one that must be refused, and the cause that is then given.
struct Spoiling {
    const char* name;
    std::string cause;
    void (*spoil)(const std::filesystem::path&);
};

inline const std::array<Spoiling, 6> kSpoilings{{
    {"text", "this is not a SQLite database", [](const auto& file) { writeBytes(file, playLog(100)); }},
    {"cut short", "the database is damaged",
     [](const auto& file) { std::filesystem::resize_file(file, std::filesystem::file_size(file) / 2); }},
    {"a page overwritten", "the database is damaged",
     [](const auto& file) {
         const int page =
             std::stoi(answerTo(file, "SELECT rootpage FROM sqlite_schema WHERE name = 'series'"));
         writeBytes(file, bytesOf(file).replace((page - 1) * 4096UL, 4096, 4096, 'x'));
     }},
    {"foreign", "this is another program's database",
     [](const auto& file) {
         std::filesystem::remove(file);
         answerTo(file, "CREATE TABLE recipe (name)");
     }},
    {"foreign, left open with a log", "this is another program's database",
     [](const auto& file) {
         std::filesystem::remove(file);
         Child([&file] {
             SQLite::Database database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
             database.exec("PRAGMA journal_mode = WAL; CREATE TABLE recipe (name)");
             _exit(0);
         }).wait();
     }},
    {"newer", "a newer Feelbench wrote this database",
     [](const auto& file) { answerTo(file, "PRAGMA user_version = 99"); }},
}};

} // namespace feelbench::test
