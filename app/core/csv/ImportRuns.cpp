#include "app/core/csv/ImportRuns.h"

#include "app/core/csv/GameLearner.h"
#include "app/core/csv/Inserter.h"
#include "app/core/csv/RowIdentities.h"
#include "simcore/base/Hash.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "simcore/files/Unicode.h"
#include "telemetry/Games.h"

#include <fmt/format.h>

#include <ranges>

namespace feelbench::csv {
namespace fs = std::filesystem;
namespace {

using RunFiles = std::vector<std::unique_ptr<const RunFile>>;

std::string about(const fs::path& file, std::string_view message) {
    return fmt::format("{}: {}", textOf(file), message);
}

std::unique_ptr<const RunFile> readRunFile(const fs::path& file, const ImportOptions& options,
                                           std::stop_token stop, std::size_t& bytesLeft) {
    const std::string bytes = readFileBytes(file, kMaxFileBytes);
    try {
        if (bytes.size() > bytesLeft)
            throw InputError(
                localised("the files of one import may have {} MB together", kMaxFileBytes >> 20));
        bytesLeft -= bytes.size();
        return std::make_unique<const RunFile>(bytes, options, std::move(stop));
    } catch (const InputError& error) {
        Problem problem = problemOf(error);
        problem.text = about(file, problem.text);
        throw ProblemError(problem);
    }
}

std::string listOfColumns(const Preview& preview) {
    std::vector<std::string> names;
    for (const std::string& name : preview.headers)
        names.push_back(name.empty() ? fmt::format("#{}", names.size() + 1) : inQuotes(name));
    const std::string list = joined(names);
    return preview.headerLine > 0 ? localised("The header, on line {}, has {}", preview.headerLine, list)
                                  : localised("The columns are {}", list);
}

std::string reasonToRefuse(const Preview& preview) {
    std::vector<std::string> lines;
    std::ranges::transform(preview.columns.problems, std::back_inserter(lines), &Problem::withFlags);
    if (!lines.empty()) {
        lines.push_back(listOfColumns(preview));
    } else {
        lines.push_back(localised("{}, so nothing was imported", counted(preview.badRows, "bad row")));
        std::ranges::transform(preview.rowProblems, std::back_inserter(lines), &Problem::withFlags);
        if (const std::int64_t unlisted = preview.badRows - std::ssize(preview.rowProblems); unlisted > 0)
            lines.push_back(localised("and {} more", fmt::group_digits(unlisted)));
    }
    return joined(lines, "\n  ");
}

RunFiles readForImport(std::span<const fs::path> files, const ImportOptions& options,
                       const std::stop_token& stop) {
    RunFiles logs;
    std::size_t bytesLeft = kMaxFileBytes;
    for (const fs::path& file : files) {
        const Preview& preview = logs.emplace_back(readRunFile(file, options, stop, bytesLeft))->preview();
        if (!preview.canImport())
            throw InputError(about(file, reasonToRefuse(preview)));
    }
    // A slip in the name must not store what was to be left out.
    for (const std::string& name : options.dropped) {
        const auto lacksIt = [&name](const auto& log) {
            return std::ranges::count(log->preview().columns.absentDrops, name) > 0;
        };
        if (std::ranges::all_of(logs, lacksIt))
            throw InputError(about(files.front(), localised("there is no column {} to drop", inQuotes(name)) +
                                                      "\n  " + listOfColumns(logs.front()->preview())));
    }
    return logs;
}

/// Returns how many runs are stored already with another result.
std::int64_t store(const RunFile& log, RowIdentities identities, Inserter& inserter, GameLearner& learner,
                   ImportResult& result) {
    std::int64_t disagreements = 0;
    log.forEachRun([&](ImportedRun& run, std::optional<std::size_t> place) {
        if (place)
            run.uuid = identities.at(*place);
        if (!log.preview().columns.isExport())
            inserter.respell(run);
        learner.see(run);
        const Inserter::Effect effect = inserter.insert(run);
        ++(effect == Inserter::Effect::Added ? result.imported : result.skipped);
        result.completed += effect == Inserter::Effect::Completed ? 1 : 0;
        disagreements += effect == Inserter::Effect::Disagreed ? 1 : 0;
    });
    return disagreements;
}

std::string warningOnSpellings(const std::map<std::string, std::string>& respelt) {
    std::vector<std::string> changes;
    for (const auto& [written, stored] : respelt | std::views::take(Preview::kMostListed))
        changes.push_back(fmt::format("{} → {}", inQuotes(written), inQuotes(stored)));
    return localised("names that differ only in letter case or the like are one preset: {}", joined(changes));
}

} // namespace

Preview previewRuns(const fs::path& file, const ImportOptions& options, std::stop_token stop) {
    std::size_t bytesLeft = kMaxFileBytes;
    return readRunFile(file, options, std::move(stop), bytesLeft)->preview();
}

ImportResult importRuns(const fs::path& database, std::span<const fs::path> files,
                        const ImportOptions& options, const std::stop_token& stop) {
    const RunFiles logs = readForImport(files, options, stop);
    ImportResult result;
    for (std::size_t index = 0; index < logs.size(); ++index)
        for (const Problem& warning : result.files.emplace_back(logs[index]->preview()).warnings)
            result.warnings.push_back(about(files[index], warning.withFlags()));

    // A log with a file or a column for each preset may have the same rows for two of them.
    const auto preset = options.values.find(Field::Preset);
    const std::uint64_t start = preset == options.values.end() ? 0 : hashText(folded(preset->second));

    Database target(database, Database::Access::Write);
    target.write([&] {
        Inserter inserter(target);
        GameLearner learner(options.games);
        for (std::size_t index = 0; index < logs.size(); ++index) {
            const RunFile& log = *logs[index];
            const RowIdentities identities(target, log.rowHashes(), start, log.lacksHeader());
            if (const std::int64_t runs = store(log, identities, inserter, learner, result); runs > 0)
                result.surprises.push_back(
                    about(files[index], localised("stored already with another duration or ending, and left "
                                                  "so: {}. To correct an import, "
                                                  "delete its runs first, or use a new database",
                                                  counted(runs, "run"))));
        }
        result.games = learner.learnt();
        for (const GameFile& game : result.games)
            storeDescription(target, game.id, formatGameFile(game));
        if (!inserter.respeltPresets().empty())
            result.surprises.push_back(warningOnSpellings(inserter.respeltPresets()));
    });
    result.warnings.insert(result.warnings.end(), result.surprises.begin(), result.surprises.end());
    return result;
}

} // namespace feelbench::csv
