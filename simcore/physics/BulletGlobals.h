#pragma once

#include <mutex>

namespace feelbench {

/// btRigidBody's constructor and Bullet's constraint solver write to unguarded global counters.
/// Hold this lock around both. Simulation steps use neither, so they never wait for it.
inline std::unique_lock<std::mutex> lockBulletGlobals() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

} // namespace feelbench
