#pragma once

#include <filesystem>
#include <functional>

class QWidget;

namespace feelbench {

/// Asks for a CSV file, previews it, and imports it. `onImported` is called once its runs are stored.
void importRuns(QWidget* window, const std::filesystem::path& database, std::function<void()> onImported);

/// Asks for a file name, and writes all runs to it as CSV.
void exportRuns(QWidget* window, const std::filesystem::path& database);

} // namespace feelbench
