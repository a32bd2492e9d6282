#pragma once

#include "simcore/base/Draw.h"
#include "simcore/games/tunnel/Terrain.h"
#include "simcore/run/Input.h"

namespace feelbench::tunnel {

/// One sideways move, recorded from the real steering: hold a button, let go, and come straight again.
/// It is the same to the left and to the right, and at any speed.
struct Swerve {
    Swerve() = default;
    /// The shortest press that rolls the world by `angle` radians, or a long one if none does.
    Swerve(const Tuning& tuning, double angle);

    /// Radians, some steps after the press began.
    double rolledAfter(std::int64_t steps) const {
        return rolled[std::clamp<std::int64_t>(steps, 0, std::ssize(rolled) - 1)];
    }

    bool byMouse = false; ///< Where keys take too long to return, or never do.
    int heldSteps = 0;
    std::vector<double> rolled{0};
    double shortestStep = 0; ///< Metres a step, in the slowest band…
    double longestStep = 0;  ///< …and in the fastest.
    double legLength = 0;    ///< Metres from one swerve to the next.

    bool operator==(const Swerve&) const = default;
};

/// The guaranteed path of one run: straight up to its start, then a chain of legs, each of which is a
/// swerve to the left or right and a straight. Any part of it is found without working through the rest.
class SafePath {
public:
    /// Angles in radians, which are not wrapped.
    struct Span {
        double least = 0;
        double most = 0;
    };

    /// `swerve` must outlive the path.
    SafePath(const Swerve& swerve, Draw draw, const WallPoint& start)
        : swerve_(&swerve), draw_(draw), start_(start) {}

    const WallPoint& start() const { return start_; }

    /// Negative before the start.
    std::int64_t legAt(double along) const { return floorToInt((along - start_.along) / swerve_->legLength); }

    /// What to hold for Swerve::heldSteps, from the first step that begins in this leg.
    Input pressFor(std::int64_t leg) const;

    /// Where a car that does so can be between two distances, whichever bands it meets.
    Span between(double from, double to) const;

private:
    struct Leg {
        int position;  ///< At its start, in swerves to the right of the path's start.
        int direction; ///< 1 for right, -1 for left.
    };

    Leg legOf(std::int64_t leg) const;

    const Swerve* swerve_;
    Draw draw_;
    WallPoint start_;
};

} // namespace feelbench::tunnel
