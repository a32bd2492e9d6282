#include "tests/fuzz/Trials.h"

#include "app/core/csv/ExportRuns.h"
#include "app/core/csv/ImportRuns.h"
#include "app/core/playtest/PlaytestFile.h"
#include "app/core/playtest/Storage.h"
#include "balance/playtest/Summary.h"
#include "simcore/base/InputError.h"
#include "simcore/files/Files.h"
#include "telemetry/Database.h"

#include <utf8cpp/utf8.h>

namespace feelbench::test {
namespace {

namespace fs = std::filesystem;

void require(bool holds, const std::string& complaint) {
    if (!holds)
        throw std::logic_error(complaint);
}

void requireText(const std::vector<std::string>& messages) {
    for (const std::string& message : messages)
        require(utf8::is_valid(message), "not UTF-8: " + message);
}

/// What `read` gives, or nothing if it refuses as it should.
template <class Read>
auto unlessRefused(const fs::path& file, Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError& error) {
        const std::string message = error.what();
        require(message.starts_with(textOf(file) + ':'), "the file is not named: " + message);
        requireText({message});
        return std::nullopt;
    }
}

fs::path freshBeside(const fs::path& file, const char* name) {
    fs::path fresh = file.parent_path() / name;
    fs::remove(fresh);
    return fresh;
}

/// Copying one is quicker than migrating a new one.
fs::path emptyDatabaseBeside(const fs::path& file) {
    static const std::string kEmpty = Database::inMemory().bytes();
    fs::path database = freshBeside(file, "runs.sqlite");
    writeFileAtomically(database, kEmpty);
    return database;
}

bool tryValues(const PresetKind& kind, const fs::path& file) {
    std::vector<std::string> warnings;
    const auto preset = unlessRefused(file, [&] { return kind.read(file, warnings); });
    requireText(warnings);
    if (!preset)
        return false;
    const std::string saved = formatPreset(*preset);
    require(kind.parse(saved, "its copy", warnings) == *preset, "it reads back differently:\n" + saved);
    return true;
}

std::string exportOf(const fs::path& database, const fs::path& file) {
    csv::exportRuns(database, file);
    return readFileBytes(file, csv::kMaxFileBytes);
}

} // namespace

bool tryPreset(const fs::path& file) {
    static const PresetKind kKind = gamePresets(builtInGames());
    return tryValues(kKind, file);
}

bool tryPlayer(const fs::path& file) {
    static const PresetKind kKind = playerPresets();
    return tryValues(kKind, file);
}

bool tryRuns(const fs::path& file) {
    const auto preview = unlessRefused(file, [&] { return csv::previewRuns(file, {}); });
    if (!preview)
        return false;
    requireText(preview->headers);
    for (const csv::Problem& warning : preview->warnings)
        requireText({warning.withFlags()});
    if (!preview->canImport()) {
        const fs::path database = freshBeside(file, "runs.sqlite");
        const auto result = unlessRefused(file, [&] { return csv::importRuns(database, file, {}); });
        require(!result && !fs::exists(database), "the preview refused what the import took");
        return false;
    }

    const fs::path database = emptyDatabaseBeside(file);
    const csv::ImportResult result = csv::importRuns(database, file, {});
    require(result.imported + result.skipped == preview->rows, "a row is not accounted for");
    const fs::path copy = freshBeside(file, "copy.csv");
    const std::string exported = exportOf(database, copy);
    require(csv::importRuns(database, copy, {}).imported == 0, "its export holds new runs:\n" + exported);
    csv::importRuns(emptyDatabaseBeside(file), copy, {});
    require(exportOf(database, copy) == exported, "its export reads back differently:\n" + exported);
    return true;
}

bool tryPlaytest(const fs::path& file) {
    using namespace playtest;
    const auto read = unlessRefused(file, [&] { return readPlaytestFile(file, builtInGames()); });
    if (!read)
        return false;
    requireText({read->name});
    const fs::path copy = freshBeside(file, "copy.playtest");
    writePlaytestFile(copy, *read);
    require(readPlaytestFile(copy, builtInGames()) == *read, "it reads back differently");

    const auto evidence = unlessRefused(file, [&] {
        Database database(file, Database::Access::Read);
        return loadEvidence(database, read->uuid);
    });
    if (evidence)
        for (const ArmFindings& arm : findingsOf(*evidence).arms)
            require(!sentenceOn(arm).empty(), "a preset has no summary");
    return evidence.has_value();
}

} // namespace feelbench::test
