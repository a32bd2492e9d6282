#pragma once

#include <filesystem>
#include <functional>

class QWidget;

namespace feelbench {

/// Previews a CSV file, and imports it. `onImported` is called once its runs are stored.
void importRunsFrom(const std::filesystem::path& file, QWidget* window, const std::filesystem::path& database,
                    std::function<void()> onImported);

/// Asks for the file first.
void importRuns(QWidget* window, const std::filesystem::path& database, std::function<void()> onImported);

/// Writes all runs as CSV, behind a dialog that can cancel it.
void exportRunsTo(const std::filesystem::path& file, QWidget* window, const std::filesystem::path& database);

/// Asks for the file first.
void exportRuns(QWidget* window, const std::filesystem::path& database);

} // namespace feelbench
