#pragma once

#include "simcore/run/Events.h"
#include "simcore/run/Feel.h"

namespace feelbench::dice {

/// A throw seen from outside: its impacts as events, its traces, and figures of some standard throws.
class ThrowFeel : public EventSource, public FeelSource {
public:
    std::unique_ptr<EventWatcher> makeEventWatcher() const override;

    std::vector<Trace> traces() const override;
    std::unique_ptr<TraceProbe> makeProbe(const Values& values, const Simulation& simulation) const override;

    std::vector<Quantity> figures() const override;
    Figures measureFigures(const Values& values) const override;
};

} // namespace feelbench::dice
