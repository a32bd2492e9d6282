#pragma once

namespace feelbench {

/// `std::atan2` for finite floats, with the same last bit on every system. Runs depend on that bit, and
/// glibc changed it in version 2.41. This gives what earlier versions did.
float arcTangent(float y, float x);

} // namespace feelbench
