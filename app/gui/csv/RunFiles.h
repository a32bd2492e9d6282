#pragma once

#include "simcore/games/Registry.h"

#include <QStringList>

#include <filesystem>
#include <functional>

class QWidget;

namespace feelbench {

/// Whether its name is that of a log of runs.
bool isLog(const QString& path);

/// Previews logs, and imports them. `onImported` is called once their runs are stored.
void importRunsFrom(const QStringList& paths, QWidget* window, const std::filesystem::path& database,
                    GameList games, std::function<void()> onImported);

/// Asks for the files first.
void importRuns(QWidget* window, const std::filesystem::path& database, GameList games,
                std::function<void()> onImported);

/// Writes all runs as CSV, behind a dialog that can cancel it.
void exportRunsTo(const std::filesystem::path& file, QWidget* window, const std::filesystem::path& database);

/// Asks for the file first.
void exportRuns(QWidget* window, const std::filesystem::path& database);

} // namespace feelbench
