#include "simcore/games/arena/present/CarsView.h"

#include "simcore/base/Localised.h"
#include "simcore/games/arena/present/Liveries.h"
#include "simcore/scene/MeshBuilder.h"

namespace feelbench::arena {
namespace {

constexpr Colour kFront = Colour::fromRgb(0x20d0ff).withOpacity(0.45f);
constexpr Colour kRear = Colour::fromRgb(0xffd020).withOpacity(0.45f);
constexpr Colour kShield = Colour::fromRgb(0xffffff);
constexpr Colour kGhost = Colour::fromRgb(0xffffff).withOpacity(0.5f);
constexpr Colour kOnTheGround = Colour::fromRgb(0x1560e8).withOpacity(0.9f);
constexpr Colour kInTheAir = Colour::fromRgb(0xff8a00).withOpacity(0.95f);

Transform between(const Transform& from, const Transform& to, float share) {
    return Transform(from.getRotation().slerp(to.getRotation(), share).normalized(),
                     from.getOrigin().lerp(to.getOrigin(), share));
}

} // namespace

CarsView::CarsView() {
    MeshBuilder arrow;
    arrow.hull(
        std::array{Vec3(0, 0, 0.5f), Vec3(-0.35f, 0, -0.3f), Vec3(0.35f, 0, -0.3f), Vec3(0, 0.15f, -0.2f)},
        {});
    arrow_ = arrow.finish();

    constexpr int kSides = 20;
    std::vector<Vec3> rims;
    for (int side = 0; side < kSides; ++side)
        for (const float y : {-0.5f, 0.5f})
            rims.push_back(aboutY(static_cast<float>(kFullTurn * side / kSides)) * Vec3(0, y, 1));
    MeshBuilder drum;
    drum.hull(rims, {});
    drum_ = drum.finish();
}

void CarsView::cutTo(const Round& round, const Look& look) {
    if (shape_ != round.venue().tuning.shape || paint_ != look.car)
        models_.clear();
    shape_ = round.venue().tuning.shape;
    paint_ = look.car;
    while (models_.size() < round.entrants().size())
        models_.emplace_back(shape_, liveryOf(static_cast<int>(models_.size()), paint_).paint);
    observe(round);
    previous_ = latest_;
}

void CarsView::observe(const Round& round) {
    previous_ = latest_;
    const float radiansPerSpeed = round.venue().tuning.rules.fixedStep / shape_.wheelRadius;
    for (std::size_t seat = 0; seat < round.entrants().size(); ++seat) {
        const Car& car = round.entrants()[seat].car;
        latest_[seat] = {car.pose(), car.drops(), car.motion.steer,
                         previous_[seat].rolled + car.motion.speed * radiansPerSpeed};
    }
}

Transform CarsView::poseOf(int seat, float blend) const {
    return between(previous_[seat].pose, latest_[seat].pose, blend);
}

void CarsView::present(const Round& round, const Look& look, const Moment& moment, Scene& scene) const {
    for (int seat = 0; seat < std::ssize(round.entrants()); ++seat) {
        drawCar(seat, moment.blend, scene);
        const Transform pose = poseOf(seat, moment.blend);
        if (const float shield = round.entrants()[seat].shield; shield > 0) {
            const float radius = round.venue().geometry.reach * 1.1f;
            addInstance(scene, drum_, Finish::Translucent, pose, {radius, 0.15f, radius},
                        kShield.withOpacity(std::min(shield, 0.45f)));
        }
        if (look.pointers && seat != Round::kPlayer)
            drawPointer(round, seat, liveryOf(seat, paint_).paint, moment.blend, scene);
        if (moment.showRules)
            drawColliders(round.venue(), pose, scene);
    }
    if (moment.showRules)
        scene.key = {{kFront.withOpacity(1), localised("Front collider: scores")},
                     {kRear.withOpacity(1), localised("Rear collider: is scored on")}};
}

void CarsView::drawCar(int seat, float blend, Scene& scene) const {
    const Snapshot& from = previous_[seat];
    const Snapshot& to = latest_[seat];
    const Transform pose = poseOf(seat, blend);
    addInstance(scene, models_[seat].bodywork, Finish::ShadowCaster, pose);

    constexpr float kFullLock = radians(30.0f);
    const Basis rolled =
        aboutX(static_cast<float>(wrapped(std::lerp(from.rolled, to.rolled, double{blend}))));
    const Basis steered = aboutY(kFullLock * std::lerp(from.steer, to.steer, blend)) * rolled;
    for (int i = 0; i < CarGeometry::kWheels; ++i) {
        const CarModel::Part& wheel = models_.front().parts[i]; // one mesh, and so one draw call, for all
        const Vec3 hub = wheel.centre - Vec3(0, std::lerp(from.drops[i], to.drops[i], blend), 0);
        addInstance(scene, wheel.mesh, Finish::ShadowCaster,
                    pose * Transform(i < CarGeometry::kFirstRearWheel ? steered : rolled, hub));
    }
}

void CarsView::drawPointer(const Round& round, int seat, Colour paint, float blend, Scene& scene) const {
    const Vec3 own = poseOf(Round::kPlayer, blend).getOrigin();
    const Vec3 toward = poseOf(seat, blend).getOrigin() - own;
    const Basis facing = aboutY(std::atan2(toward.x(), toward.z()));
    const float ring = round.venue().geometry.reach + 1.2f;
    const float opacity = std::clamp(toward.length() / ring - 2, 0.0f, 0.85f); // a near rival needs none
    const Vec3 spot = round.venue().terrain.dropped(own + facing * Vec3(0, 0, ring)) + Vec3(0, 0.3f, 0);
    addInstance(scene, arrow_, Finish::Translucent, Transform(facing, spot), {1, 1, 1},
                paint.withOpacity(opacity));
}

void CarsView::drawColliders(const Venue& venue, const Transform& pose, Scene& scene) const {
    const Vec3 forward = (pose.getBasis().getColumn(2) * Vec3(1, 0, 1)).safeNormalize();
    const Vec3 size(venue.colliderRadius, shape_.wheelRadius + shape_.height + shape_.cabinHeight,
                    venue.colliderRadius);
    for (const float end : {1.0f, -1.0f})
        addInstance(scene, drum_, Finish::Translucent,
                    translation(pose.getOrigin() + forward * (end * venue.colliderOffset)), size,
                    end > 0 ? kFront : kRear);
}

void CarsView::presentGhost(const Round& round, const GhostMoment& ghost, Scene& scene) const {
    const Round& other = asRound(*ghost.after);
    Transform pose = between(asRound(*ghost.before).player().pose(), other.player().pose(), ghost.blend);
    // Its hills may not be ours.
    Vec3& centre = pose.getOrigin();
    centre.setY(centre.y() + round.venue().terrain.under(centre).height -
                other.venue().terrain.under(centre).height);

    const CarModel& model = models_.front();
    addInstance(scene, model.bodywork, Finish::Translucent, pose, {1, 1, 1}, kGhost);
    for (const CarModel::Part& wheel : std::span(model.parts).first(CarGeometry::kWheels))
        addInstance(scene, wheel.mesh, Finish::Translucent, pose * translation(wheel.centre), {1, 1, 1},
                    kGhost);
}

void CarsView::presentTrail(const Trail& trail, Scene& scene) const {
    for (std::size_t i = 0; i < trail.states.size(); i += 2) {
        const Car& car = asRound(*trail.states[i]).player();
        const Colour colour = car.footing().hasTraction() ? kOnTheGround : kInTheAir;
        addInstance(scene, arrow_, Finish::Translucent, car.pose(), {1, 1, 1},
                    trail.superseded ? kGhost : colour);
    }
}

} // namespace feelbench::arena
