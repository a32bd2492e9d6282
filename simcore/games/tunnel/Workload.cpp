#include "simcore/games/tunnel/Workload.h"

#include "simcore/games/tunnel/Encounters.h"
#include "simcore/games/tunnel/Steering.h"

#include <span>

namespace feelbench::tunnel {
namespace {

/// The greatest share of the places that can hold an item, before the rules and the path take any away.
double shareTaken(const Tuning& tuning) {
    SpawnFactors most;
    for (const Bands::Step& band : std::span(tuning.bands.steps).first(tuning.bands.count))
        most = {std::max(most.obstacles, band.levels.obstacles), std::max(most.gates, band.levels.gates)};
    const SpawnFactors byRules = tuning.spawnRules.greatestFactors();
    const double obstacles = most.obstacles * byRules.obstacles;
    const double gates = most.gates * byRules.gates;

    constexpr double kForEver = 1e12; // pieces
    const double chance =
        std::max(obstacleChanceOf(tuning.spawn, kForEver, std::numeric_limits<int>::max()), 1.0f);
    if (tuning.spawn.rule == SpawnRule::PerVertex)
        return std::min(std::max(obstacles, gates) / chance, 1.0);
    return std::min(obstacles / chance + gates / std::max(tuning.spawn.gateChance, 1.0f), 1.0);
}

/// For the spawn rules and the guaranteed path to decide on one item.
double workToPlace(const Course& course, double reach) {
    const SpawnRules& rules = course.tuning.spawnRules;
    double units = work::kItem;
    for (const SpawnRules::Rule& rule : std::span(rules.rules).first(rules.count))
        if (rule.when != SpawnRules::Measure::Speed)
            units += work::kRing * (rule.reach / course.terrain.ringSpacing() + 1);
    if (course.tuning.path.guaranteed)
        units += work::kLeg * (2 * reach / course.swerve.legLength + 2);
    return units;
}

} // namespace

Workload::Workload(const Course& course) {
    const PlaceGrid grid(course);
    placesPerMetre = grid.lanes / grid.rowSpacing;

    const Encounters::Reach reach = Encounters::reachOf(course);
    const double stride = course.topSpeed * course.stepSeconds;
    const double turn = rollRateAt(course.tuning, course.tuning.steering.maxYaw) * course.stepSeconds;

    const double taken = shareTaken(course.tuning);
    const double search = placesPerMetre * (1 + taken * workToPlace(course, reach.along));
    const double sweeps = placesPerMetre * taken * work::kSweep * Encounters::sweepsFor(turn);
    const double passed = 2 * reach.along + stride;
    const double searched = passed + 2 * grid.spread * grid.rowSpacing;
    // Places come a whole row at a time.
    inAStep = search * (searched + Encounters::kLongestRest * stride + grid.rowSpacing) +
              sweeps * (passed + grid.rowSpacing);

    const double shareOfTheWayRound = std::min((reach.angle + turn) / std::numbers::pi, 1.0);
    inASecond = (search * searched + sweeps * passed) * shareOfTheWayRound / course.stepSeconds;
}

} // namespace feelbench::tunnel
