#pragma once

#include "simcore/run/InputLog.h"
#include "simcore/run/Simulation.h"

#include <functional>

namespace feelbench {

/// The ability to have deaths searched for an escape.
class DangerSource {
public:
    /// Whether the danger can be seen in a state of the run.
    using IsInView = std::function<bool(const Simulation&)>;

    virtual ~DangerSource() = default;

    /// For whatever ended the run whose last state is `death`.
    virtual IsInView dangerOf(const Simulation& death) const = 0;

    /// The inputs worth holding, with the controls that this player used. The calmest comes first.
    virtual std::vector<Input> movesFor(const InputLog& played) const = 0;

    /// The same for two states at one step of one run whose futures are about alike. At a `grain` of 1 that
    /// is as much as a short key press changes, and a smaller one tells more states apart.
    virtual std::uint64_t situationOf(const Simulation& simulation, float grain) const = 0;
};

} // namespace feelbench
