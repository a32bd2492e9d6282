#pragma once

#include <string>
#include <vector>

namespace feelbench {

class MainWindow;

/// Has the window's notice bar tell of what goes wrong in the background, and of what went wrong on opening.
void connectNotices(MainWindow& window, const std::vector<std::string>& openingWarnings);

} // namespace feelbench
