#pragma once

#include <string>

namespace feelbench {

/// A preset's notes as they are shown: translated while they are still a shipped preset's. Never save this.
std::string shownNotes(const std::string& notes);

} // namespace feelbench
