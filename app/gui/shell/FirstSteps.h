#pragma once

namespace feelbench {

class MainWindow;

/// Gives the window's guide its steps: play, tune, run a batch, save and export.
void addFirstSteps(MainWindow& window);

} // namespace feelbench
