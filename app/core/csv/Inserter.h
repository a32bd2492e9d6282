#pragma once

#include "app/core/csv/RowParser.h"
#include "telemetry/Database.h"

#include <unordered_map>

namespace feelbench::csv {

/// Gives all ways to write a name the spelling that came first.
class Spellings {
public:
    const std::string& of(const std::string& name);

private:
    std::unordered_map<std::string, std::string> byName_;
    std::unordered_map<std::string, std::string> byFoldedName_;
};

/// Writes imported runs, within one transaction.
class Inserter {
public:
    enum class Effect {
        Added,
        Completed, ///< It was there, and gained what it lacked, such as tags or a person.
        None,
        Disagreed ///< It is there with another result, which stays.
    };

    explicit Inserter(Database& database);

    /// A run that is no bot's must have its uuid by now.
    Effect insert(const ImportedRun& run);

    /// Spells the run's preset as stored or earlier runs do, and its outcome as earlier ones do.
    void respell(ImportedRun& run);

    /// The presets that were spelt otherwise in the logs, with what they became.
    const std::map<std::string, std::string>& respeltPresets() const { return respelt_; }

private:
    struct SeriesOrder {
        bool operator()(const Series& a, const Series& b) const;
    };

    struct Names {
        Spellings presets;
        Spellings outcomes;
    };

    std::int64_t idOf(const Series& series);
    Effect revisit(const ImportedRun& run);
    bool complete(const ImportedRun& run);

    Database& database_;
    std::map<Series, std::int64_t, SeriesOrder> seriesIds_;
    std::map<std::string, Names> namesByGame_;
    std::map<std::string, std::string> respelt_;
    SQLite::Statement findRun_;
    SQLite::Statement insertRun_;
    SQLite::Statement completeRun_;
    SQLite::Statement setEnding_;
    SQLite::Statement setSeries_;
};

} // namespace feelbench::csv
