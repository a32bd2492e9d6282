#pragma once

namespace feelbench::cli {

/// From now on, Ctrl-C and a request to terminate do not end the program: they make `wasInterrupted` true.
void catchInterruptions();

bool wasInterrupted();

} // namespace feelbench::cli
