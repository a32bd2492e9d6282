#include "simcore/games/tunnel/fairness/Dangers.h"

#include "simcore/base/Hash.h"
#include "simcore/games/tunnel/Race.h"
#include "simcore/games/tunnel/present/Look.h"
#include "simcore/games/tunnel/present/View.h"

namespace feelbench::tunnel {
namespace {

/// The one of that kind nearest to the car, which has just hit it.
std::optional<Item> itemHit(const Race& race, ItemKind kind) {
    const Course& course = race.course();
    const WallPoint car = race.travel().at;
    const double reach =
        course.car.reach + course.shapeOf(kind).halfDepth + race.place().speed * course.stepSeconds;
    const auto distanceTo = [&](const Item& item) {
        return std::hypot(item.at.along - car.along,
                          wrapped(item.at.angle - car.angle) * course.terrain.radius());
    };
    std::optional<Item> nearest;
    race.items().forEachIn({car.along - reach, car.along + reach}, [&](const Item& item) {
        if (item.kind == kind && (!nearest || distanceTo(item) < distanceTo(*nearest)))
            nearest = item;
    });
    return nearest;
}

bool isInRange(const Race& race, const WallPoint& place) {
    constexpr float kThinnestFog = 400; // m
    return place.along - race.travel().at.along <=
           std::min(race.course().tuning.showItemDistance, kThinnestFog);
}

/// An edit can put an item where there was none.
bool exists(const Race& race, const Item& item) {
    bool found = false;
    race.items().forEachIn({item.at.along - 1, item.at.along + 1},
                           [&](const Item& other) { found |= other.id == item.id; });
    return found;
}

/// The eye is the default camera at rest, so that presets which play alike are judged alike.
bool isBehindAHill(const Race& race, const Item& item) {
    const Terrain& terrain = race.course().terrain;
    const CarPose car = race.pose();
    const Look::Camera camera;
    const Vec3 eye =
        aboutZ(static_cast<float>(car.at.angle)) * Vec3(0, car.height + camera.height, -camera.distance);
    const Vec3 top =
        itemToTunnel(terrain, item.at, car.at.along) * Vec3(0, race.course().shapeOf(item.kind).height, 0);

    const int metres = static_cast<int>(eye.distance(top));
    for (int metre = 1; metre < metres; ++metre) {
        const Vec3 point = eye.lerp(top, static_cast<float>(metre) / static_cast<float>(metres));
        // The real camera is kept out of the ground, so only what lies ahead of the car can be in the way.
        if (point.z() > 0 &&
            std::hypot(point.x(), point.y()) > terrain.radiusAt(wallPointUnder(point, car.at.along)))
            return true;
    }
    return false;
}

} // namespace

DangerSource::IsInView Dangers::dangerOf(const Simulation& death) const {
    const Race& end = asRace(death);
    const ItemKind kind = end.ending() == Ending::GateFrame ? ItemKind::Gate : ItemKind::Obstacle;
    const std::optional<Item> item = end.ending() == Ending::Flip ? std::nullopt : itemHit(end, kind);
    if (!item)
        return [place = end.travel().at](const Simulation& now) { return isInRange(asRace(now), place); };
    return [item = *item](const Simulation& now) {
        const Race& race = asRace(now);
        return isInRange(race, item.at) && exists(race, item) && !isBehindAHill(race, item);
    };
}

std::vector<Input> Dangers::movesFor(const InputLog& played) const {
    bool usedPointer = false;
    bool usedStick = false;
    for (int step = 0; step < played.steps(); ++step) {
        const Input input = played.at(step);
        usedPointer |= input.holds(Button::PointerLeft) || input.holds(Button::PointerRight);
        usedStick |= input.stickX != 0;
    }

    // Both of these reach full lock sooner than a key does.
    if (usedStick)
        return {{}, {.stickX = -Input::kFullTilt}, {.stickX = Input::kFullTilt}};
    if (usedPointer)
        return {{}, Input::of(Button::PointerLeft), Input::of(Button::PointerRight)};
    return {{}, Input::of(Button::Left), Input::of(Button::Right)};
}

std::uint64_t Dangers::situationOf(const Simulation& simulation, float grain) const {
    constexpr double kSideways = 0.4; // m
    constexpr double kShareOfLock = 0.4;
    const Race& race = asRace(simulation);
    const Course& course = race.course();
    const auto cell = [grain](double value) { return std::llround(value / grain); };
    return hashValue(std::array{
        cell(race.travel().at.angle * course.terrain.radius() / kSideways),
        cell(race.travel().at.along), // a band that goes by score can change the speed
        cell(race.steering().yaw / std::max(course.tuning.steering.maxYaw, 1.0f) / kShareOfLock),
        cell(race.steering().keyAxis / kShareOfLock),
        cell(race.pose().tilt[1][1]), // upright, or on its way over
        race.car().isGrounded() ? 1LL : 0LL,
    });
}

} // namespace feelbench::tunnel
