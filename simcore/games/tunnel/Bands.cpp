#include "simcore/games/tunnel/Bands.h"

#include <algorithm>
#include <span>

namespace feelbench::tunnel {
namespace {

Levels blended(const Levels& from, const Levels& to, float share) {
    const auto mix = [&](float Levels::*level) { return from.*level + (to.*level - from.*level) * share; };
    return {mix(&Levels::obstacles), mix(&Levels::acceleration), mix(&Levels::gates), mix(&Levels::speed)};
}

} // namespace

int Bands::stepAt(double seconds, int score) const {
    const double reached = by == BandAxis::Time ? seconds : score;
    int latest = kNone;
    for (int step = 0; step < count; ++step)
        if (steps[step].from <= reached && (latest == kNone || steps[step].from >= steps[latest].from))
            latest = step;
    return latest;
}

std::pair<float, float> Bands::speedRange() const {
    const float first = levelsOf(stepAt(0, 0)).speed;
    std::pair range(first, first);
    for (const Step& step : std::span(steps).first(count))
        range = {std::min(range.first, step.levels.speed), std::max(range.second, step.levels.speed)};
    return range;
}

BandClock::BandClock(const Bands& bands, double seconds, int score)
    : step_(bands.stepAt(seconds, score)), levels_(bands.levelsOf(step_)), blendFrom_(levels_) {}

void BandClock::advance(const Bands& bands, double seconds, int score) {
    if (const int step = bands.stepAt(seconds, score); step != step_) {
        step_ = step;
        blendFrom_ = levels_;
        blendStart_ = seconds;
    }
    const double elapsed = seconds - blendStart_;
    levels_ = bands.levelsOf(step_);
    if (elapsed < bands.blend)
        levels_ = blended(blendFrom_, levels_, static_cast<float>(elapsed / bands.blend));
}

} // namespace feelbench::tunnel
