#pragma once

#include <string>

namespace feelbench {

/// Why a read-only query may not do what SQLite's authorizer asks about, or nothing if it may.
/// `first` and `second` are the authorizer's arguments for that action, and may be null.
std::string objectionTo(int action, const char* first, const char* second);

} // namespace feelbench
