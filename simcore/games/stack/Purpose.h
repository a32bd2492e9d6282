#pragma once

#include "simcore/base/Draw.h"
#include "simcore/run/Simulation.h"

namespace feelbench::stack {

enum class Purpose { HeadStart, Bot, ChannelOrder, Burst };

inline Draw drawFor(Seed seed, Purpose purpose) {
    return Draw(static_cast<std::uint64_t>(seed)).at(purpose);
}

} // namespace feelbench::stack
