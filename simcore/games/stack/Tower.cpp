#include "simcore/games/stack/Tower.h"

#include "simcore/games/stack/Parameters.h"
#include "simcore/games/stack/Purpose.h"

#include <utility>

namespace feelbench::stack {

Tower::Tower(const Tuning& tuning, Seed seed)
    : tuning_(tuning), seed_(seed), stepSeconds_(toSeconds(toGameTime(tuning.fixedStep))) {
    layers_[0] = {{0, tuning.baseWidth}, {0, tuning.baseDepth}};
    sendBlock();
}

StepResult Tower::step(Input input) {
    constexpr std::int32_t kMiss = 0;
    const bool wasHeld = std::exchange(keyHeld_, holdsDropKey(input));
    drop_.reset();
    // A block drops from where the player last saw it, before it moves on.
    if (keyHeld_ && !wasHeld)
        dropBlock();
    else
        slide_.advance(stepSeconds_);

    const auto& [x, z] = top();
    return {{static_cast<float>(slide_.offset()), static_cast<float>(x.centre), static_cast<float>(x.size),
             static_cast<float>(z.centre), static_cast<float>(z.size)},
            score_,
            hasMissed() ? kMiss : StepResult::kStillPlaying};
}

void Tower::dropBlock() {
    const double offset = slide_.offset();
    Slab landed = top();
    if (std::abs(offset) <= tuning_.tolerance) {
        drop_ = Drop{Drop::Kind::Perfect, offset, axis()};
        ++perfectsInARow_;
    } else if (std::abs(offset) < top().along(axis()).size) {
        const Cut parts = cut(top(), axis(), offset);
        drop_ = Drop{Drop::Kind::Cut, offset, axis(), parts.offcut};
        landed = parts.kept;
        perfectsInARow_ = 0;
    } else {
        drop_ = Drop{Drop::Kind::Miss, offset, axis()};
        return;
    }
    layers_[++score_ % kLayersKept] = landed;
    sendBlock();
}

void Tower::sendBlock() {
    slide_.fit(tuning_, score_);
    slide_.restart();
    // A block appears at a random moment within a step. Otherwise all blocks would stop at the same few
    // offsets, and the chance of a perfect drop would jump about as the speed or the tolerance changed.
    slide_.advance(stepSeconds_ * drawFor(seed_, Purpose::HeadStart).at(score_).uniform());
}

void Tower::retune(const Values& values) {
    const Tuning before = std::exchange(tuning_, parameters().tuning.read(values));
    const auto stretch = [](Span& span, double from, double to) {
        span = {span.centre * (to / from), span.size * (to / from)};
    };
    for (Slab& slab : layers_) {
        stretch(slab.x, before.baseWidth, tuning_.baseWidth);
        stretch(slab.z, before.baseDepth, tuning_.baseDepth);
    }
    stepSeconds_ = toSeconds(fixedStep());
    slide_.fit(tuning_, score_);
}

Place Tower::place() const {
    return {.distance = static_cast<double>(tuning_.layerHeight) * score_,
            .angle = drop_ ? drop_->offset : slide_.offset(),
            .speed = slide_.speed()};
}

} // namespace feelbench::stack
