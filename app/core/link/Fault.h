#pragma once

#include <stdexcept>

namespace feelbench::link {

/// A linked game has misbehaved. The message is for the user.
class Fault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// It has ended, or closed its connection.
class Departure : public Fault {
public:
    using Fault::Fault;
};

} // namespace feelbench::link
