#pragma once

#include "simcore/base/InputError.h"
#include "simcore/games/tunnel/Parameters.h"
#include "simcore/games/tunnel/Race.h"
#include "simcore/games/tunnel/TunnelGame.h"
#include "simcore/run/Player.h"
#include "simcore/run/Run.h"
#include "tests/support/AnyValues.h"

/// Values, races and players for tests of the tunnel game.
namespace feelbench::test {

/// "KEY=VALUE" changes from the defaults.
using Changes = std::vector<std::string>;

inline Changes operator+(Changes first, const Changes& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

inline const Changes kFlat{"world.waveHeight=0"};
inline const Changes kNoItems{"world.safeDistance=100000"};
inline const Changes kDrifty{"world.perlinScale=1.05", "world.waveHeight=0.9"};
inline const Changes kHills{"world.dimensions.y=70",
                            "world.perlinScale=0.06",
                            "world.waveHeight=5.5",
                            "world.offset=1000",
                            "world.randomness=15",
                            "world.spawnRule=perVertex",
                            "world.startObstacleChance=50",
                            "world.obstacleChanceAcceleration=1",
                            "world.minObstacleChance=5",
                            "world.gateChance=7",
                            "movement.speed=15",
                            "movement.scaleRollByColumns=true",
                            "car.rotateSpeed=70",
                            "car.rotationAngle=25",
                            "car.constantBackForce=10",
                            "car.mass=2000",
                            "car.spring=170000",
                            "car.damper=6000",
                            "car.lockRoll=true"};

inline Values tunnelValues(const Changes& changes = {}) {
    return Values(tunnel::game().schema()).with(changes);
}

inline std::shared_ptr<const tunnel::Course> courseWith(const Values& values) {
    return std::make_shared<const tunnel::Course>(tunnel::parameters().tuning.read(values), GameTime::zero());
}

inline std::shared_ptr<const tunnel::Course> courseWith(const Changes& changes) {
    return courseWith(tunnelValues(changes));
}

inline tunnel::Race raceWith(const Changes& changes, Seed seed = 1) {
    return {courseWith(changes), seed};
}

/// Holds one input for some steps, whether or not the race ends on the way.
inline void drive(tunnel::Race& race, int steps, Input input = {}) {
    for (int step = 0; step < steps; ++step)
        race.step(input);
}

/// Left, right or nothing at random, each held for 25 steps.
inline Input weaving(Seed seed, int step) {
    const float choice = Draw(static_cast<std::uint64_t>(seed)).at(step / 25).uniform();
    return Input().set(Button::Left, choice < 0.35f).set(Button::Right, choice > 0.65f);
}

class WeavingPlayer final : public Player {
public:
    explicit WeavingPlayer(Seed seed) : seed_(seed) {}

    Input decide(const Simulation&) override { return weaving(seed_, step_++); }

private:
    Seed seed_;
    int step_ = 0;
};

/// Flat ground with one item a piece, the first of them about 60 m in.
inline Changes loneItem(tunnel::ItemKind kind) {
    const bool gate = kind == tunnel::ItemKind::Gate;
    return kFlat + Changes{"world.slots=1", "world.lanes=1", "world.jitter=0", "world.gateChance=1",
                           gate ? "world.startObstacleChance=10000" : "world.startObstacleChance=1"};
}

/// A seed that puts a `loneItem` within 2 cm of `offset` metres to the right of an idle car's path.
inline Seed seedWithItemAt(const Changes& changes, double offset) {
    const auto course = courseWith(changes);
    for (Seed seed = 0;; ++seed) {
        const double radius = course->terrain.radius();
        bool found = false;
        tunnel::ItemField(*course, seed)
            .forEachIn({0, course->terrain.pieceLength(), offset / radius, 0.02 / radius},
                       [&found](const tunnel::Item&) { found = true; });
        if (found)
            return seed;
    }
}

inline std::vector<tunnel::Item> itemsIn(const tunnel::ItemField& field, const tunnel::WallArea& area) {
    std::vector<tunnel::Item> items;
    field.forEachIn(area, [&items](const tunnel::Item& item) { items.push_back(item); });
    return items;
}

/// Playable values, of which about `share` are moved: to a limit, or anywhere between on any scale.
inline Values randomTunnelValues(Seed seed, float share) {
    for (int attempt = 0;; ++attempt) {
        Values values = tunnelValues();
        for (std::size_t index = 0; index < values.size(); ++index) {
            const Draw draw = Draw(static_cast<std::uint64_t>(seed)).at(attempt).at(index);
            if (draw.at(0).uniform() >= share)
                continue;
            const Param& param = values.schema()[index];
            const Range range = draw.at(1).oneIn(2) ? param.limits : param.slider;
            const float place = std::clamp(draw.at(2).between(-0.15f, 1.1f), 0.0f, 1.0f);
            const double value = std::lerp(range.min, range.max, place * place * place);
            values.set(index, param.type == ParamType::Float ? value : std::round(value));
        }
        try {
            values.checkRules();
            return values;
        } catch (const InputError&) {
            continue;
        }
    }
}

} // namespace feelbench::test
