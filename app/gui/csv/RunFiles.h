#pragma once

#include <QStringList>

#include <filesystem>
#include <functional>

class QWidget;

namespace feelbench {

/// Whether its name is that of a log of runs.
bool isLog(const QString& path);

QStringList askForLogs(QWidget* window);

/// Writes all runs as CSV, behind a dialog that can cancel it.
void exportRunsTo(const std::filesystem::path& file, QWidget* window, const std::filesystem::path& database);

/// Asks for the file first.
void exportRuns(QWidget* window, const std::filesystem::path& database);

} // namespace feelbench
