#include "simcore/games/tunnel/SpawnRules.h"

#include "simcore/base/WorkMeter.h"
#include "simcore/games/tunnel/Terrain.h"
#include "simcore/games/tunnel/Workload.h"

#include <span>

namespace feelbench::tunnel {

bool SpawnRules::Rule::actsAt(const Terrain& terrain, const WallPoint& place, float speed) const {
    const auto holds = [this](float value) {
        return is == Side::Above ? value > threshold : value < threshold;
    };
    if (when == Measure::Speed)
        return holds(speed);

    const float spacing = terrain.ringSpacing();
    const int column = terrain.columnAt(place.angle + kFullTurn / 2 / terrain.columns());
    const std::int64_t nearest = terrain.ringAt(place.along + spacing / 2);
    const std::int64_t earliest = nearest - floorToInt(reach / spacing);

    float after = terrain.rise(nearest + 1, column);
    float here = terrain.rise(nearest, column);
    for (std::int64_t ring = nearest; ring >= earliest; --ring) {
        WorkMeter::add(work::kRing);
        const float before = terrain.rise(ring - 1, column);
        const Relief relief = reliefOf(before, here, after, spacing);
        if (holds(when == Measure::Slope ? relief.slope : relief.curvature))
            return true;
        after = here;
        here = before;
    }
    return false;
}

SpawnFactors SpawnRules::factorsAt(const Terrain& terrain, const WallPoint& place, float speed) const {
    SpawnFactors product;
    for (const Rule& rule : std::span(rules).first(count)) {
        if (!rule.actsAt(terrain, place, speed))
            continue;
        product.obstacles *= rule.factors.obstacles;
        product.gates *= rule.factors.gates;
    }
    return product;
}

SpawnFactors SpawnRules::greatestFactors() const {
    SpawnFactors product;
    for (const Rule& rule : std::span(rules).first(count)) {
        product.obstacles *= std::max(rule.factors.obstacles, 1.0f);
        product.gates *= std::max(rule.factors.gates, 1.0f);
    }
    return product;
}

} // namespace feelbench::tunnel
