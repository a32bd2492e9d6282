#include "simcore/base/Localised.h"
#include "simcore/games/tunnel/Items.h"
#include "simcore/games/tunnel/unity/code/Inquiry.h"
#include "simcore/games/tunnel/unity/code/PieceMesh.h"

#include <algorithm>
#include <cmath>

namespace feelbench::tunnel {
namespace {

constexpr const char* kChance = "world.startObstacleChance";
constexpr const char* kFall = "world.obstacleChanceAcceleration";

/// How far from the start the first item stands, and in which columns there are any.
void readItems(Inquiry& inquiry, TunnelTrial& trial, const PieceMesh& mesh) {
    double nearest = HUGE_VAL;
    std::set<int> columns;
    for (const csharp::Instance* item : trial.record.items) {
        const csharp::Vector place = csharp::vectorOf(item->get("position"));
        const csharp::Instance* piece = csharp::instanceOf(item->get("parent"));
        if (piece == nullptr || !(std::hypot(place[0], place[1], place[2]) < 1e6f))
            continue;
        nearest = std::min(nearest, place[2] + depthOf(*piece).value_or(0));
        columns.insert(mesh.columnOf(place));
    }
    const auto clear = mesh.columns - std::ssize(columns);
    if (clear != 0 && clear != 2) {
        inquiry.differ(
            "WorldGenerator",
            localised(
                "Where its items stand could not be told. Check the safe distance and the clear columns."));
        return;
    }
    inquiry.fix("world.clearColumns", clear == 2 ? 1 : 0);
    inquiry.fix("world.safeDistance", std::max(nearest - depthOf(trial.car()).value_or(0), 0.0));
    if (const csharp::Instance& item = *trial.record.items.front(); item.fields.contains("localScale"))
        inquiry.differ("WorldGenerator",
                       localised("It scales each item by {:g} as it spawns it. Models are not read, so the "
                                 "sizes here do not allow for that. Check them.",
                                 csharp::vectorOf(item.get("localScale"))[0]));
}

/// Returns whether there is one draw for each vertex.
bool readPlaces(Inquiry& inquiry) {
    constexpr int kMarked = 333;
    TunnelTrial trial(inquiry.reading, {.values = {{kChance, kMarked}, {kFall, 0}}, .crowded = true});
    const std::vector<PieceMesh> ground = pieceMeshesOf(trial);
    const std::vector<int>& draws = trial.record.chances;
    if (ground.empty() || draws.empty() || trial.record.items.empty())
        return false;
    const PieceMesh& mesh = ground.front();
    const auto places = std::ssize(draws) / std::ssize(trial.record.meshes);
    const bool doubleSeams = places == std::int64_t{mesh.columns + 1} * (mesh.cells + 1);
    if (!doubleSeams && places != std::int64_t{mesh.columns} * mesh.cells)
        return false;
    inquiry.fix("world.spawnRule", static_cast<int>(SpawnRule::PerVertex));
    inquiry.fix("world.doubleSeams", doubleSeams ? 1 : 0);
    readItems(inquiry, trial, mesh);
    if (draws.front() != kMarked)
        inquiry.settle(kChance, [&inquiry](const Inquiry::Setup& setup) {
            const TunnelTrial first(inquiry.reading, setup);
            return first.record.chances.empty() ? std::nullopt
                                                : std::optional<double>(first.record.chances.front());
        });
    return true;
}

/// The N of each piece that is built, as that many go by.
std::vector<int> chancesOver(Inquiry& inquiry, int pieces, std::map<std::string, double> values) {
    values.insert({{"world.dimensions.x", 6},
                   {"world.dimensions.y", 2},
                   {"world.scale", 10},
                   {"world.transitionLength", 0}});
    TunnelTrial trial(inquiry.reading, {values});
    const std::vector<PieceMesh> ground = pieceMeshesOf(trial);
    if (ground.empty() || trial.record.chances.empty())
        return {};
    const std::size_t places =
        std::max<std::size_t>(trial.record.chances.size() / trial.record.meshes.size(), 1);
    trial.interpreter().takeRan();
    for (int piece = 0; piece < pieces; ++piece)
        trial.passAPiece(ground.front().length());
    std::set fields{inquiry.fieldOf(kChance), inquiry.fieldOf("world.offset"),
                    inquiry.fieldOf("movement.rotateSpeed")};
    for (const csharp::Instance* piece : trial.pieces())
        for (const csharp::Value& component : piece->elements)
            for (const auto& [name, value] : csharp::instanceOf(component)->fields)
                fields.insert(name);
    inquiry.explain(trial.interpreter().takeRan(), fields);

    std::vector<int> chances;
    for (std::size_t draw = 0; draw < trial.record.chances.size(); draw += places)
        chances.push_back(trial.record.chances[draw]);
    return chances;
}

bool follows(const std::vector<int>& chances, const Tuning::Spawn& spawn) {
    return std::ranges::all_of(chances, [&spawn, piece = 0](int chance) mutable {
        return isAbout(std::max(chance, 1), std::max(obstacleChanceOf(spawn, piece++), 1.0f));
    });
}

void readFall(Inquiry& inquiry) {
    constexpr int kStart = 122;
    constexpr int kLongStep = 30; // from that start, it passes any floor from 3 to 31
    const std::vector<int> byOnes = chancesOver(inquiry, kStart, {{kChance, kStart}, {kFall, 1}});
    if (byOnes.size() < 2)
        return;
    if (std::ssize(byOnes) < kStart / 2)
        inquiry.differ("WorldGenerator", localised("It builds {} pieces and uses them over again, so the "
                                                   "same items keep coming round. Here every piece is new.",
                                                   byOnes.size()));
    const int step = byOnes[0] - byOnes[1];
    if (step != 1 || inquiry.fieldOf(kFall).empty())
        inquiry.fix(kFall, step);
    if (step == 0)
        return;

    Tuning::Spawn spawn{.startChance = static_cast<float>(byOnes.front()),
                        .chanceAcceleration = static_cast<float>(step),
                        .minChance = static_cast<float>(std::max(byOnes.back(), 0))};
    if (inquiry.fieldOf("world.minObstacleChance").empty())
        inquiry.fix("world.minObstacleChance", spawn.minChance);
    inquiry.fix("world.roundChance", 0);
    bool agrees = follows(byOnes, spawn);
    const std::vector<int> byLongSteps =
        chancesOver(inquiry, kStart / kLongStep + 2, {{kChance, kStart}, {kFall, kLongStep}});
    spawn.chanceAcceleration = static_cast<float>(inquiry.fieldOf(kFall).empty() ? step : kLongStep);
    spawn.overshoot = !follows(byLongSteps, spawn);
    agrees = agrees && follows(byLongSteps, spawn);
    inquiry.fix("world.overshoot", spawn.overshoot ? 1 : 0);
    if (!agrees)
        inquiry.differ(
            "WorldGenerator",
            localised("Its obstacle chance does not fall by even steps to a floor, as it does here."));
}

} // namespace

void trySpawning(Inquiry& inquiry) {
    if (readPlaces(inquiry))
        readFall(inquiry);
    else
        inquiry.differ("WorldGenerator", localised("It does not draw once for each vertex, and how it does "
                                                   "place items could not be told. Check the spawn rule."));
}

} // namespace feelbench::tunnel
