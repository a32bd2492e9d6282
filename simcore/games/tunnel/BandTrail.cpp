#include "simcore/games/tunnel/BandTrail.h"

#include "simcore/physics/Math.h"

#include <span>

namespace feelbench::tunnel {

void BandTrail::extend(const Levels& levels, double along, double sight, double pieceLength) {
    Stretch& last = stretches_[count_ - 1];
    if (last.levels == levels)
        return;
    if (last.from > along + sight) {
        last.levels = levels;
        return;
    }

    const double from = std::max(along + sight, last.from + sight / kStretchesInSight);
    const std::int64_t piece = floorToInt(from / pieceLength);
    const Stretch next{from, levels, piece, last.fallsAt(piece)};
    if (count_ == stretches_.size())
        std::ranges::rotate(stretches_, stretches_.begin() + 1);
    else
        ++count_;
    stretches_[count_ - 1] = next;
}

void BandTrail::scale(double factor) {
    for (Stretch& stretch : std::span(stretches_).first(count_))
        stretch.from *= factor;
}

} // namespace feelbench::tunnel
