#pragma once

#include "simcore/run/Feel.h"

namespace feelbench::arena {

/// The arena's traces, and figures for how its car handles on flat, open ground.
class Handling : public FeelSource {
public:
    std::vector<Trace> traces() const override;
    std::unique_ptr<TraceProbe> makeProbe(const Values& values, const Simulation& simulation) const override;
    std::vector<Quantity> figures() const override;
    Figures measureFigures(const Values& values) const override;
};

} // namespace feelbench::arena
