#pragma once

#include <vector>

class QWidget;

namespace feelbench {

class DocumentManager;
class RunStore;

/// Whether the window may close. It says so while it waits for the database. If the workspace cannot take
/// some edits, or a person's runs, it first offers to save them in another folder.
bool isSafeToClose(QWidget* window, const std::vector<DocumentManager*>& managers, RunStore& store);

} // namespace feelbench
