#include "simcore/base/Localised.h"
#include "simcore/games/tunnel/Terrain.h"
#include "simcore/games/tunnel/unity/code/Inquiry.h"
#include "simcore/games/tunnel/unity/code/PieceMesh.h"

#include <algorithm>
#include <cmath>

namespace feelbench::tunnel {
namespace {

using Values = std::map<std::string, double>;

/// With these, each field leaves its own mark on the ground.
const Values kTelling{{"world.perlinScale", 0.37},
                      {"world.waveHeight", 1},
                      {"world.offset", 3},
                      {"world.randomness", 2},
                      {"world.transitionLength", 3}};

std::vector<PieceMesh> groundWith(const Inquiry& inquiry, const Inquiry::Setup& setup) {
    return pieceMeshesOf(TunnelTrial(inquiry.reading, setup));
}

/// Ours, for the values that a trial with `values` has.
Tuning::World worldFor(const Inquiry& inquiry, const PieceMesh& mesh, const Values& values) {
    const auto valueOf = [&](const std::string& key) {
        return static_cast<float>(
            values.contains(key) && !inquiry.fieldOf(key).empty() ? values.at(key) : inquiry.valueOf(key));
    };
    return {.columns = mesh.columns,
            .cells = mesh.cells,
            .scale = valueOf("world.scale"),
            .perlinScale = valueOf("world.perlinScale"),
            .waveHeight = valueOf("world.waveHeight"),
            .offset = valueOf("world.offset"),
            .randomness = valueOf("world.randomness"),
            .transitionLength =
                static_cast<int>(std::clamp(valueOf("world.transitionLength"), 0.0f, 4096.0f)),
            .ringScale = static_cast<float>(mesh.ringSpacing / std::numbers::pi)};
}

bool isOurs(const std::vector<PieceMesh>& ground, const Tuning::World& world) {
    const Terrain terrain(world, 0);
    for (const PieceMesh& mesh : ground) {
        const std::int64_t firstRing = std::int64_t{mesh.piece} * mesh.cells;
        for (const auto& [place, radius] : mesh.radii)
            if (!isAbout(radius, terrain.radius() -
                                     terrain.rise(firstRing + place.first, place.second % world.columns)))
                return false;
    }
    return true;
}

/// The root mean square of the change in height from one ring to the next.
double roughnessOf(const PieceMesh& mesh, const auto& heightAt) {
    double sum = 0;
    for (int ring = 0; ring < mesh.cells; ++ring)
        for (int column = 0; column < mesh.columns; ++column)
            sum += std::pow(heightAt(ring + 1, column) - heightAt(ring, column), 2);
    return std::sqrt(sum / (mesh.cells * mesh.columns));
}

void matchRoughness(Inquiry& inquiry) {
    constexpr double kMostColumns = 64;
    const Values values{{"world.dimensions.x", std::min(inquiry.valueOf("world.dimensions.x"), kMostColumns)},
                        {"world.dimensions.y", 16},
                        {"world.waveHeight", 1}};
    const std::vector<PieceMesh> ground = groundWith(inquiry, {values});
    if (ground.empty())
        return;
    const PieceMesh& mesh = ground.front();
    const double wanted = roughnessOf(mesh, [&mesh](int ring, int column) {
        return mesh.radii.at({ring, column});
    });
    Tuning::World world = worldFor(inquiry, mesh, values);
    world.perlinScale = 0.002f;
    while (world.perlinScale < 1) {
        const Terrain terrain(world, 0);
        if (roughnessOf(mesh, [&terrain](int ring, int column) { return terrain.rise(ring, column); }) >=
            wanted)
            break;
        world.perlinScale *= 1.1f;
    }
    inquiry
        .fix("world.perlinScale", world.perlinScale,
             localised("Chosen to make the ground as rough as the project's."))
        .guess = true;
}

/// A field of the ground that changes no vertex is not used.
void dropIdleFields(Inquiry& inquiry, const std::vector<PieceMesh>& ground) {
    bool ignoresScale = false;
    for (const auto& [key, value] : kTelling) {
        Values changed = kTelling;
        changed[key] = value * 2;
        if (inquiry.fieldOf(key).empty() || groundWith(inquiry, {changed}) != ground)
            continue;
        if (key == "world.perlinScale")
            ignoresScale = true;
        else
            inquiry.fix(key, key == "world.waveHeight" ? ground.front().relief() : 0);
    }
    if (ignoresScale)
        matchRoughness(inquiry);
}

/// A field that a script overwrites as it starts never has the scene's value.
void readWritesAtStart(Inquiry& inquiry) {
    TunnelTrial trial(inquiry.reading, {});
    for (const char* key : {"world.scale", "world.waveHeight", "world.perlinScale", "world.showItemDistance"})
        if (const auto value = trial.valueOf(key); value && !isAbout(*value, inquiry.valueOf(key)))
            inquiry.fix(key, *value, localised("A script sets it as the scene starts."));
    if (const auto chance = trial.valueOf("world.gateChance"); chance && *chance != TunnelTrial::kGateChance)
        inquiry.fix("world.gateChance", *chance, localised("A script sets it as the scene starts."));
}

void readGrid(Inquiry& inquiry, const PieceMesh& mesh) {
    TunnelTrial trial(inquiry.reading, {});
    const double columns =
        trial.valueOf("world.dimensions.x").value_or(inquiry.valueOf("world.dimensions.x"));
    const double cells = trial.valueOf("world.dimensions.y").value_or(inquiry.valueOf("world.dimensions.y"));
    if (mesh.columns != columns || mesh.cells != cells)
        inquiry.differ(
            "WorldGenerator",
            localised(
                "A piece has {} columns and {} cells along it. Here it has {} and {}, as its fields say.",
                inquiry.valueOf("world.dimensions.x") + mesh.columns - columns,
                inquiry.valueOf("world.dimensions.y") + mesh.cells - cells,
                inquiry.valueOf("world.dimensions.x"), inquiry.valueOf("world.dimensions.y")));
    inquiry.fix("world.otherDiagonal", mesh.hasOtherDiagonal ? 1 : 0);

    const auto ringScale = [&inquiry](const Inquiry::Setup& setup) {
        const std::vector<PieceMesh> ground = groundWith(inquiry, setup);
        return ground.empty() ? std::nullopt : std::optional(ground.front().ringSpacing / std::numbers::pi);
    };
    const double scale = inquiry.valueOf("world.scale") * (inquiry.fieldOf("world.scale").empty() ? 1 : 1.37);
    if (!isAbout(ringScale({{{"world.scale", scale}}}).value_or(0), scale))
        inquiry.settle("world.ringScale", ringScale);
}

} // namespace

bool tryGround(Inquiry& inquiry) {
    readWritesAtStart(inquiry);
    const std::vector<PieceMesh> ground = groundWith(inquiry, {kTelling});
    if (ground.empty())
        return false;
    readGrid(inquiry, ground.front());
    if (isOurs(ground, worldFor(inquiry, ground.front(), kTelling)))
        return true;
    dropIdleFields(inquiry, ground);
    if (!isOurs(ground, worldFor(inquiry, ground.front(), kTelling)))
        inquiry.differ("WorldGenerator", localised("Its ground is made by another formula, so its bumps lie "
                                                   "elsewhere, and may throw the car more or less often."));
    return true;
}

} // namespace feelbench::tunnel
