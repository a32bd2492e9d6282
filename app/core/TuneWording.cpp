#include "app/core/TuneWording.h"

#include "simcore/base/Text.h"

#include <fmt/format.h>

#include <cmath>

namespace feelbench {

std::string describeState(const TuneState& state) {
    const std::string unseen = counted(state.runsEach, "unseen seed");
    switch (state.phase) {
    case TuneState::Phase::Searching:
        return fmt::format("Searching: {} so far.", counted(state.searchRuns, "bot run"));
    case TuneState::Phase::Confirming:
        return fmt::format("Confirming on unseen seeds: {} so far.",
                           counted(state.confirmationRuns, "bot run"));
    case TuneState::Phase::Stopped: return "Stopped. The best values so far are not confirmed.";
    case TuneState::Phase::Reached: return fmt::format("The bots meet every target, on {}.", unseen);
    case TuneState::Phase::Unsure:
        return fmt::format("Too close to call: {} leave a target in doubt.", unseen);
    case TuneState::Phase::OutOfReach: break;
    }
    return fmt::format("Nothing found in these ranges meets the targets. This is the nearest, on {}.",
                       unseen);
}

std::string describeEstimate(const Measure& measure, const Estimate& estimate) {
    if (std::isinf(estimate.high))
        return "over " + measure.format(estimate.low);
    return fmt::format("{} ({} to {})", measure.format(estimate.value), measure.format(estimate.low),
                       measure.format(estimate.high));
}

std::string_view nameOf(tune::Goal::Verdict verdict) {
    switch (verdict) {
    case tune::Goal::Verdict::Met: return "met";
    case tune::Goal::Verdict::Unsure: return "unsure";
    case tune::Goal::Verdict::Missed: break;
    }
    return "missed";
}

} // namespace feelbench
