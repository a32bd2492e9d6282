#include "simcore/games/stack/present/Effects.h"

namespace feelbench::stack {
namespace {

constexpr float kRippleSeconds = 0.6f;

/// Tips the upper face toward `away`.
Vec3 tipping(const Vec3& away) {
    return Vec3(0, 1, 0).cross(away);
}

} // namespace

void Effects::clear() {
    pieces_.clear();
    ripples_.clear();
}

void Effects::dropOffcut(const Box& offcut, const Vec3& away, Colour colour) {
    pieces_.push_back({offcut, away * 1.2f, tipping(away) * 1.5f, colour});
}

void Effects::burst(const Box& layer, Colour colour, float speed, Draw draw) {
    const Vec3 size = layer.size * Vec3(0.5f, 1, 0.5f);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec3 away(quarter & 1 ? 1.0f : -1.0f, 0, quarter & 2 ? 1.0f : -1.0f);
        const Draw own = draw.at(quarter);
        const Vec3 heading(away.x() * own.at(0).between(0.3f, 1), own.at(1).between(0.3f, 1),
                           away.z() * own.at(2).between(0.3f, 1));
        pieces_.push_back({{layer.pose * translation(away * size / 2), size},
                           heading * speed,
                           tipping(heading) * 4,
                           colour});
    }
}

void Effects::ripple(const Box& layer, int perfectsInARow) {
    constexpr int kMostRipples = 4;
    constexpr float kGap = 0.12f;
    for (int i = 0; i < std::min(perfectsInARow, kMostRipples); ++i)
        ripples_.push_back({layer, -kGap * static_cast<float>(i)});
}

void Effects::present(const Look& look, float seconds, Scene& scene) {
    for (Piece& piece : pieces_) {
        Transform& pose = piece.box.pose;
        const Vec3 gained(0, -look.gravity * seconds, 0);
        pose.getOrigin() += (piece.velocity + gained / 2) * seconds;
        piece.velocity += gained;
        pose.setRotation(btQuaternion(piece.spin, piece.spin.length() * seconds) * pose.getRotation());
        piece.opacity -= look.fadeRate * seconds;
        piece.box.draw(piece.colour.withOpacity(piece.opacity), scene);
    }
    std::erase_if(pieces_, [](const Piece& piece) { return piece.opacity <= 0; });

    for (Ripple& ripple : ripples_) {
        ripple.age += seconds;
        if (ripple.age < 0)
            continue;
        const float left = std::max(1 - ripple.age / kRippleSeconds, 0.0f);
        const float spread = 2.2f * (1 - left * left);
        Box{ripple.layer.pose, ripple.layer.size + Vec3(spread, 0, spread)}.drawOutline(
            0.14f, Colour().withOpacity(left), scene);
    }
    std::erase_if(ripples_, [](const Ripple& ripple) { return ripple.age >= kRippleSeconds; });
}

void Effects::presentMotes(const Look& look, const Vec3& centre, float seconds, Scene& scene) {
    enum class Trait { Speed, Height, Bearing, Radius, Size };
    constexpr double kHeight = 44;
    constexpr float kSunk = 10; // the camera looks down
    drift_ += look.moteSpeed * seconds;
    for (int mote = 0; mote < look.motes; ++mote) {
        const Draw draw(static_cast<std::uint64_t>(mote));
        const double risen =
            drift_ * draw.at(Trait::Speed).between(0.5f, 1.5f) + kHeight * draw.at(Trait::Height).uniform();
        const auto height = static_cast<float>(std::remainder(risen - centre.y(), kHeight));
        const auto sway = static_cast<float>(0.03 * std::sin(risen / 2));
        const Basis bearing = aboutY(radians(draw.at(Trait::Bearing).between(0, 360)) + sway);
        const Vec3 place =
            bearing * Vec3(0, centre.y() + height - kSunk, draw.at(Trait::Radius).between(7, 28));
        const float size = draw.at(Trait::Size).between(0.08f, 0.22f);
        const float opacity = 0.6f * (1 - std::abs(height) / static_cast<float>(kHeight / 2));
        Box{Transform(bearing, place), {size, size, size}}.drawGlowing(Colour().withOpacity(opacity), scene);
    }
}

} // namespace feelbench::stack
