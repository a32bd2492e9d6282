#include "simcore/games/arena/Terrain.h"

#include "simcore/base/Noise.h"

namespace feelbench::arena {
namespace {

/// The map's half width over the fence's radius. What lies outside is scenery.
constexpr float kExtent = 1.6f;
constexpr float kMiddle = Terrain::kCells / 2.0f;

} // namespace

Terrain::Terrain(const Tuning::World& world) : cellSize_(kExtent * world.radius / kMiddle) {
    const auto noiseAt = [&](int index) {
        return static_cast<float>(index) * cellSize_ / world.hillWidth + world.offset;
    };
    for (int row = 0; row <= kCells; ++row)
        for (int column = 0; column <= kCells; ++column)
            heights_.push_back(world.hillHeight * (unityPerlinNoise(noiseAt(column), noiseAt(row)) - 0.5f));
}

Vec3 Terrain::vertex(int column, int row) const {
    return {(static_cast<float>(column) - kMiddle) * cellSize_, heightAt(column, row),
            (static_cast<float>(row) - kMiddle) * cellSize_};
}

Terrain::Surface Terrain::under(const Vec3& point) const {
    const float x = std::clamp<float>(point.x() / cellSize_ + kMiddle, 0, kCells);
    const float z = std::clamp<float>(point.z() / cellSize_ + kMiddle, 0, kCells);
    const int column = std::min(static_cast<int>(x), kCells - 1);
    const int row = std::min(static_cast<int>(z), kCells - 1);
    const float inX = x - static_cast<float>(column);
    const float inZ = z - static_cast<float>(row);

    const float near = heightAt(column, row);
    const float far = heightAt(column + 1, row + 1);
    const float riseX = inX > inZ ? heightAt(column + 1, row) - near : far - heightAt(column, row + 1);
    const float riseZ = far - near - riseX;
    return {near + riseX * inX + riseZ * inZ, {-riseX / cellSize_, 1, -riseZ / cellSize_}};
}

} // namespace feelbench::arena
