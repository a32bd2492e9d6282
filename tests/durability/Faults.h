#pragma once

#include "tests/durability/Child.h"
#include "tests/durability/Inspect.h"

#include <sys/resource.h>

/// Things that go wrong with storage, and work to do while they do.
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

/// Fills the first page of a table, and that of each of its indexes, with rubbish.
inline void overwritePagesOf(const std::filesystem::path& file, const std::string& table) {
    constexpr std::size_t kPageBytes = 4096;
    std::string bytes = bytesOf(file);
    const std::string pages =
        answerTo(file, "SELECT rootpage FROM sqlite_schema WHERE tbl_name = '" + table + "'");
    for (const QString& page : QString::fromStdString(pages).split(u'|'))
        bytes.replace((page.toInt() - 1) * kPageBytes, kPageBytes, kPageBytes, 'x');
    writeBytes(file, bytes);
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
    {"pages overwritten", "the database is damaged",
     [](const auto& file) { overwritePagesOf(file, "series"); }},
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
