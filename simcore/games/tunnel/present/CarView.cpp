#include "simcore/games/tunnel/present/CarView.h"

#include "simcore/scene/MeshBuilder.h"

namespace feelbench::tunnel {
namespace {

/// The lower half of the tunnel near the car, as the scene has it. A fine grid is thinned out.
std::vector<Vec3> groundAround(const Terrain& terrain, const View& view) {
    constexpr double kBehind = 10; // m
    constexpr double kAhead = 20;  // m
    const int stride = std::max(1, static_cast<int>(2 / terrain.ringSpacing()));
    const int reach = std::min(terrain.columns() / 4, 6 * stride);
    const int bottom = terrain.columnAt(view.car.at.angle);
    const auto corner = [&](std::int64_t ring, int column) {
        return view.tunnelToScene(terrain.alongOf(ring)) *
               terrain.vertex(ring, wrapped(column, terrain.columns()));
    };

    std::vector<Vec3> corners;
    const std::int64_t lastRing = terrain.ringAt(view.car.at.along + kAhead);
    for (std::int64_t ring = terrain.ringAt(view.car.at.along - kBehind); ring <= lastRing; ring += stride) {
        for (int column = bottom - reach; column <= bottom + reach; column += stride) {
            const Vec3 near = corner(ring, column);
            const Vec3 across = corner(ring + stride, column + stride);
            corners.insert(corners.end(), {near, corner(ring + stride, column), across, near, across,
                                           corner(ring, column + stride)});
        }
    }
    return corners;
}

} // namespace

void CarView::fit(const CarShape& shape, Colour paint) {
    if (model_ && shape == shape_ && paint == paint_)
        return;
    shape_ = shape;
    paint_ = paint;
    model_.emplace(shape, paint);
}

void CarView::burst(const Race& race, const Look& look) {
    const View view(race.pose());
    const Draw chaos(static_cast<std::uint64_t>(view.car.at.along * 1000));
    const Vec3 momentum(0, 0, std::min(race.speed(), 30.0f) / 8);

    std::vector<Debris::Piece> pieces;
    for (const CarModel::Part& part : model_->parts) {
        const Draw draw = chaos.at(pieces.size());
        const auto random = [&draw](int first) {
            return Vec3(draw.at(first).between(-1, 1), draw.at(first + 1).between(-1, 1),
                        draw.at(first + 2).between(-1, 1));
        };
        const Vec3 outward = view.carToScene.getBasis() * part.centre;
        const Vec3 direction = outward * 0.7f + random(0) * 0.35f + Vec3(0, 0.8f, 0);
        pieces.push_back({view.carToScene * translation(part.centre), part.size,
                          momentum + direction * look.burstSpeed, random(3) * 2 * look.burstSpeed});
    }
    wreck_.emplace(pieces, groundAround(race.course().terrain, view), race.course().tuning.rules.gravity);
}

void CarView::present(const Look& look, const View& view, const WheelDrops& drops, float seconds,
                      Scene& scene) {
    const auto draw = [&scene](const MeshPtr& mesh, const Transform& pose) {
        scene.instancesOf(mesh, Finish::ShadowCaster).push_back(instanceAt(pose));
    };

    if (wreck_) {
        wreck_->advance(seconds);
        for (std::size_t i = 0; i < model_->parts.size(); ++i)
            draw(model_->parts[i].mesh, wreck_->poseOf(i));
        return;
    }

    wheelAngle_ = static_cast<float>(wrapped(wheelAngle_ + radians(look.wheelRotateSpeed) * seconds));
    draw(model_->bodywork, view.carToScene);
    for (int i = 0; i < CarGeometry::kWheels; ++i) {
        const CarModel::Part& wheel = model_->parts[i];
        const float steered = i < CarGeometry::kFirstRearWheel ? view.car.yaw / 2 : 0;
        draw(wheel.mesh, view.carToScene * Transform(aboutY(steered) * aboutX(wheelAngle_),
                                                     wheel.centre - Vec3(0, drops[i], 0)));
    }
}

} // namespace feelbench::tunnel
