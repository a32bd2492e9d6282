#pragma once

#include <stdexcept>

namespace feelbench {

/// Something the user supplied is wrong. The message is meant for them: it says where, and why.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace feelbench
