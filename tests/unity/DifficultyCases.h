#pragma once

#include "presets/Preset.h"
#include "simcore/games/tunnel/Course.h"
#include "simcore/games/tunnel/Items.h"
#include "simcore/games/tunnel/Parameters.h"
#include "tests/support/Tunnel.h"

#include <fmt/format.h>

#include <random>

/// What the C++ gives on random bands and rules, as lines for mono/Difficulty.cs to check the C# against.
namespace feelbench::test {

inline Preset randomDifficulty(unsigned seed) {
    std::mt19937 random(seed);
    Values values = tunnelValues({"world.waveHeight=3", "world.perlinScale=0.1", "world.dimensions.y=8",
                                  "world.startObstacleChance=30", "world.obstacleChanceAcceleration=0.7"});
    values.set("world.roundChance", seed % 3 == 0);
    values.set("world.overshoot", seed % 3 == 1);
    values.set("world.obstacleChanceAcceleration", seed % 3 == 1 ? 4 : 0.7);
    values.set("path.guaranteed", 1);
    values.set("path.straightTime", seed % 4 * 0.5);
    values.set("input.gravity", seed % 5); // at 0, only the mouse can swerve
    values.set("movement.scaleRollByColumns", seed % 2);
    values.set("movement.rotateSpeed", 30 + 2 * seed);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Param& param = values.schema()[index];
        if (!param.key.starts_with("bands.") && !param.key.starts_with("spawnRules."))
            continue;
        const Range range = param.key.ends_with(".from")        ? Range{0, 40}
                            : param.key.ends_with(".threshold") ? Range{-12, 12}
                            : param.key.ends_with(".count")     ? Range{1, param.limits.max}
                            : param.isNumber()                  ? param.slider
                                                                : Range{0, std::ssize(param.choices) - 1.0};
        const double value = std::uniform_real_distribution(range.min, range.max)(random);
        // Whole starts give ties, and bands that hold from the outset.
        const bool whole = param.type != ParamType::Float || param.key.ends_with(".from");
        values.set(index, whole ? std::round(value) : value);
    }
    return {&tunnel::game(), fmt::format("Random{}", seed), values};
}

/// Time, score, and the four levels.
inline std::string levelCases(const tunnel::Tuning& tuning) {
    std::string lines;
    tunnel::BandClock clock(tuning.bands);
    for (int step = 0; step < 200; ++step) {
        const double seconds = 0.3 * step;
        clock.advance(tuning.bands, seconds, step / 4);
        const auto [obstacles, acceleration, gates, speed] = clock.levels();
        lines += fmt::format("{} {} {} {} {} {}\n", seconds, step / 4, obstacles, acceleration, gates, speed);
    }
    return lines;
}

/// For each frame of 0.25 s: the score, the speed, and the odds of an obstacle and of a gate at a place in
/// the piece that is built next.
inline std::string drivenCases(const tunnel::Tuning& tuning) {
    const double pieceLength = tunnel::Terrain(tuning.world, 0).pieceLength();
    std::string lines;
    tunnel::BandClock clock(tuning.bands);
    double along = 0;
    double falls = 2.0 * clock.levels().acceleration;
    for (int frame = 1; frame <= 200; ++frame) {
        const double stride = 0.25 * tuning.movement.speed * clock.levels().speed;
        clock.advance(tuning.bands, 0.25 * frame, frame / 4);
        const tunnel::Levels& levels = clock.levels();
        falls += levels.acceleration *
                 (std::floor((along + stride) / pieceLength) - std::floor(along / pieceLength));
        along += stride;
        const float obstacle =
            std::min(levels.obstacles / std::max(tunnel::obstacleChanceOf(tuning.spawn, falls), 1.0f), 1.0f);
        lines += fmt::format("{} {} {} {}\n", frame / 4, tuning.movement.speed * levels.speed, obstacle,
                             (1 - obstacle) * levels.gates / tuning.spawn.gateChance);
    }
    return lines;
}

/// The two factors at a vertex, and the ground's rise from the next ring backward.
inline std::string ruleCases(const tunnel::Tuning& tuning) {
    const tunnel::Terrain terrain(tuning.world, 0);
    std::string lines;
    for (int ring = 20; ring < 120; ++ring) {
        const int column = 7 * ring % terrain.columns();
        const auto [obstacles, gates] = tuning.spawnRules.factorsAt(
            terrain, {terrain.alongOf(ring), terrain.angleOf(column)}, tuning.movement.speed);
        lines += fmt::format("{} {}", obstacles, gates);
        for (int back = -1; back < 15; ++back)
            lines += fmt::format(" {}", terrain.rise(ring - back, column));
        lines += '\n';
    }
    return lines;
}

/// First the path's random numbers. Then an item's kind, x, y and z, and the angle that it leaves to spare.
inline std::string pathCases(const tunnel::Tuning& tuning, unsigned seed) {
    const tunnel::Course course(tuning, {});
    const Draw draw(seed);
    const tunnel::SafePath path(course.swerve, draw, {tuning.spawn.safeDistance, 0});
    std::string lines = "0";
    for (int leg = 0; leg < 200; ++leg)
        lines += fmt::format(" {}", draw.at(leg / 8).at(leg % 8).uniform());
    for (int place = 0; place < 100; ++place) {
        const auto kind = place % 3 == 0 ? tunnel::ItemKind::Gate : tunnel::ItemKind::Obstacle;
        const tunnel::WallPoint at{7.25 * place, std::sin(place)};
        const double depth = course.shapeOf(kind).halfDepth + course.car.reach;
        const auto [least, most] = path.between(at.along - depth, at.along + depth);
        const float radius = course.terrain.radiusAt(at);
        const double aside =
            std::abs(std::remainder(at.angle - (least + most) / 2, kFullTurn)) - (most - least) / 2;
        lines += fmt::format("\n{} {} {} {} {}", kind == tunnel::ItemKind::Gate ? 2 : 1,
                             radius * std::sin(at.angle), -radius * std::cos(at.angle), at.along,
                             aside - course.berthOf(kind, radius));
    }
    return lines + '\n';
}

} // namespace feelbench::test
