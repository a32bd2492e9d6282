#pragma once

#include "simcore/games/arena/Round.h"
#include "simcore/games/dice/Throw.h"
#include "simcore/games/stack/Tower.h"
#include "simcore/games/tunnel/Race.h"

/// Whether what a game moves is on the right side of its ground. It goes by the vertices that are drawn, and
/// by none of the games' own look-ups. NaN is on neither side.
namespace feelbench::test {

using Triangle = std::array<Vec3, 3>;

/// How far along a ray it meets a triangle or just misses its edge, by Möller and Trumbore's method.
inline std::optional<float> distanceTo(const Triangle& triangle, const Vec3& from, const Vec3& direction) {
    constexpr float kEdge = 1e-3f;
    const Vec3 first = triangle[1] - triangle[0];
    const Vec3 second = triangle[2] - triangle[0];
    const Vec3 offset = from - triangle[0];
    const float volume = first.dot(direction.cross(second));
    const float u = offset.dot(direction.cross(second)) / volume;
    const float v = direction.dot(offset.cross(first)) / volume;
    if (u >= -kEdge && v >= -kEdge && u + v <= 1 + kEdge)
        return second.dot(offset.cross(first)) / volume;
    return std::nullopt;
}

/// The furthest hit on the nine cells about one, whose corners `vertexAt(row, column)` gives.
float distanceToGrid(auto vertexAt, const Vec3& from, const Vec3& direction) {
    float furthest = -HUGE_VALF;
    for (int row = -1; row <= 1; ++row)
        for (int column = -1; column <= 1; ++column)
            for (const Vec3& third : {vertexAt(row + 1, column), vertexAt(row, column + 1)})
                if (const auto hit = distanceTo({vertexAt(row, column), vertexAt(row + 1, column + 1), third},
                                                from, direction))
                    furthest = std::max(furthest, *hit);
    return furthest;
}

/// A ray from the axis through the car's centre meets the wall beyond it.
inline bool hasFooting(const tunnel::Race& race) {
    const tunnel::Terrain& terrain = race.course().terrain;
    const tunnel::CarPose pose = race.pose();
    if (!std::isfinite(pose.height + pose.at.along + pose.at.angle))
        return false;
    const Vec3 outward =
        aboutZ(static_cast<float>(pose.at.angle)) * Vec3(0, std::copysign(1.0f, pose.height), 0);
    const std::int64_t ring = floorToInt(pose.at.along / terrain.ringSpacing());
    const std::int64_t nearest =
        floorToInt(std::atan2(outward.y(), outward.x()) / kFullTurn * terrain.columns());
    const auto vertexAt = [&](int row, int column) {
        row = terrain.hasOtherDiagonal() ? 1 - row : row; // a mirror image of the grid has the other diagonal
        const auto ahead = static_cast<float>(terrain.alongOf(ring + row) - pose.at.along);
        return terrain.vertex(ring + row, wrapped(nearest + column, terrain.columns())) + Vec3(0, 0, ahead);
    };
    return std::abs(pose.height) < distanceToGrid(vertexAt, {0, 0, 0}, outward) &&
           std::abs(pose.tilt.determinant() - 1) < 1e-3f;
}

/// Each car's centre, tyres and corners are over the ground, and its body is inside the fence.
inline bool hasFooting(const arena::Round& round) {
    constexpr float kSlack = 0.02f; // m
    const arena::Venue& venue = round.venue();
    const Vec3 corner = venue.terrain.vertex(0, 0);
    const float cell = venue.terrain.vertex(1, 0).x() - corner.x();
    const auto isAbove = [&](const Vec3& point) {
        const Vec3 cells = (point - corner) / cell;
        const auto vertexAt = [&](int row, int column) {
            const auto index = [](float place) {
                return std::clamp(static_cast<int>(place), 0, arena::Terrain::kCells);
            };
            return venue.terrain.vertex(index(cells.x() + static_cast<float>(column)),
                                        index(cells.z() + static_cast<float>(row)));
        };
        return distanceToGrid(vertexAt, point, {0, -1, 0}) > -kSlack;
    };
    return std::ranges::all_of(round.entrants(), [&](const arena::Entrant& entrant) {
        const arena::Motion& motion = entrant.car.motion;
        const Transform pose = entrant.car.pose();
        const auto isInside = [&](const Vec3& own) {
            const Vec3 point = motion.position + aboutY(motion.heading) * own;
            return std::hypot(point.x(), point.z()) < venue.tuning.world.radius + kSlack;
        };
        return std::ranges::all_of(venue.geometry.body.points(), isInside) && isAbove(pose.getOrigin()) &&
               std::ranges::all_of(venue.hardPoints, [&](const Vec3& own) { return isAbove(pose * own); });
    });
}

/// A die over the table has no corner below it, and one beside the table got there over the fence.
inline bool hasFooting(const dice::Throw& thrown) {
    const dice::Tuning& tuning = thrown.tuning();
    const float size = tuning.die.size;
    return std::ranges::all_of(thrown.dice(), [&](const dice::Die& die) {
        if (!std::isfinite(die.centre.length() + die.velocity.length() + die.spin.length()))
            return false;
        if (std::abs(die.centre.x()) >= tuning.table.width / 2 ||
            std::abs(die.centre.z()) >= tuning.table.length / 2)
            return die.isOverFence;
        const bool passesUnder = die.isOverFence && die.centre.y() < -tuning.table.thickness;
        return passesUnder ||
               std::ranges::all_of(boxCorners({0, 0, 0}, {size, size, size}), [&](const Vec3& corner) {
                   return (die.pose() * corner).y() > -0.01f * size;
               });
    });
}

/// The top layer has an area, and lies wholly on the one under it.
inline bool hasFooting(const stack::Tower& tower) {
    const stack::Slab& below = tower.layer(std::max(tower.score() - 1, 0));
    return std::ranges::all_of(std::array{stack::Axis::X, stack::Axis::Z}, [&](stack::Axis axis) {
        const stack::Span top = tower.top().along(axis);
        const stack::Span base = below.along(axis);
        return top.size > 0 && std::abs(top.centre - base.centre) + top.size / 2 <= base.size / 2 + 1e-9;
    });
}

/// A game that is not known here fails, so that a new one gets its check.
inline bool hasFooting(const Simulation& simulation) {
    if (const auto* race = dynamic_cast<const tunnel::Race*>(&simulation))
        return hasFooting(*race);
    if (const auto* round = dynamic_cast<const arena::Round*>(&simulation))
        return hasFooting(*round);
    if (const auto* thrown = dynamic_cast<const dice::Throw*>(&simulation))
        return hasFooting(*thrown);
    const auto* tower = dynamic_cast<const stack::Tower*>(&simulation);
    return tower != nullptr && hasFooting(*tower);
}

} // namespace feelbench::test
