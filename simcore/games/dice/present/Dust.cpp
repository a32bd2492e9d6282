#include "simcore/games/dice/present/Dust.h"

#include "simcore/base/Draw.h"
#include "simcore/scene/MeshBuilder.h"

namespace feelbench::dice {

void Dust::raise(const Vec3& point, float strength, const Look& look) {
    constexpr std::size_t kMostSpecks = 400;
    const auto count = static_cast<std::size_t>(std::lround(strength * static_cast<float>(look.dust)));
    for (std::size_t speck = 0; speck < count && specks_.size() < kMostSpecks; ++speck) {
        const Draw draw(raised_++);
        const Vec3 outward(0, draw.at(0).between(0.3f, 1.6f), draw.at(1).between(1.5f, 4));
        specks_.push_back({point, aboutY(radians(draw.at(2).between(0, 360))) * outward * (0.5f + strength),
                           draw.at(3).between(0.05f, 0.13f)});
    }
}

void Dust::present(const Look& look, float elapsed, Scene& scene) {
    constexpr float kAirDrag = 5; // 1/s
    const float slowing = blendShare(kAirDrag, elapsed);
    for (Speck& speck : specks_) {
        speck.position += speck.velocity * (slowing / kAirDrag);
        speck.velocity *= 1 - slowing;
        speck.age += elapsed / look.dustLife;
    }
    std::erase_if(specks_, [](const Speck& speck) { return speck.age >= 1; });

    const Colour colour = look.felt.mixedWith({}, 0.7f);
    for (const Speck& speck : specks_)
        addInstance(scene, unitCube(), Finish::Translucent,
                    Transform(aboutY(100 * speck.size), speck.position),
                    Vec3(1, 1, 1) * speck.size * (1 + speck.age), colour.withOpacity(0.6f * (1 - speck.age)));
}

} // namespace feelbench::dice
