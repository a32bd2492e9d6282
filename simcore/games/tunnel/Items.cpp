#include "simcore/games/tunnel/Items.h"

namespace feelbench::tunnel {
namespace {

enum class Purpose { Obstacle, Gate, JitterAlong, JitterRound };

/// The address of a row's own draw, beside those of its lanes.
constexpr int kWholeRow = -1;

/// N after it is rounded each piece, halves going to the even number as in Unity. From the second
/// piece on it falls by the same whole step each time, so there is no need to loop.
double roundedChance(const Tuning::Spawn& spawn, std::int64_t piece) {
    const auto next = [&spawn](double chance) { return std::nearbyint(chance - spawn.chanceAcceleration); };
    if (piece < 2)
        return piece == 0 ? spawn.startChance : next(spawn.startChance);
    const double second = next(next(spawn.startChance));
    return second - (second - next(second)) * static_cast<double>(piece - 2);
}

} // namespace

float obstacleChanceOf(const Tuning::Spawn& spawn, std::int64_t piece) {
    const double chance = spawn.roundChance
                              ? roundedChance(spawn, piece)
                              : spawn.startChance - spawn.chanceAcceleration * static_cast<double>(piece);
    return std::max(static_cast<float>(chance), std::min(spawn.minChance, spawn.startChance));
}

ItemField::ItemField(const Tuning::Spawn& spawn, const Terrain& terrain, Seed seed)
    : spawn_(spawn), draw_(static_cast<std::uint64_t>(seed)) {
    const bool slots = spawn.rule == SpawnRule::Slots;
    rowsPerPiece_ = slots ? spawn.slotsPerPiece : terrain.cellsPerPiece();
    lanes_ = slots ? spawn.lanes : terrain.columns();
    rowSpacing_ = terrain.pieceLength() / rowsPerPiece_;
    laneAngle_ = kFullTurn / lanes_;
    firstRow_ = slots ? 0.5 : 0;
    spread_ = slots ? spawn.jitter / 2 : 0;
}

void ItemField::clear(double from, double to) {
    clearedFrom_ = from;
    clearedTo_ = to;
}

ItemField::Row ItemField::rowAt(std::int64_t index) const {
    const std::int64_t piece = index / rowsPerPiece_;
    const Draw draw = draw_.at(piece).at(index % rowsPerPiece_);
    // Each ring of slots is turned at random, so that no angle is safer than another.
    const double firstLaneAngle =
        spawn_.rule == SpawnRule::Slots ? draw.at(kWholeRow).uniform() * laneAngle_ : kFullTurn / 4;
    return {index, draw, obstacleChanceOf(spawn_, piece), firstLaneAngle};
}

std::optional<Item> ItemField::itemAt(const Row& row, int lane) const {
    const Draw place = row.draw.at(lane);
    const bool taken = place.at(Purpose::Obstacle).oneIn(row.chance);
    const auto drawsGate = [&] { return place.at(Purpose::Gate).oneIn(spawn_.gateChance); };

    bool isGate = false;
    if (spawn_.rule == SpawnRule::Slots) {
        isGate = !taken && drawsGate();
        if (!taken && !isGate)
            return std::nullopt;
    } else {
        const int topColumn = lanes_ / 4;
        if (!taken || lane == topColumn || lane == 3 * topColumn)
            return std::nullopt;
        isGate = drawsGate();
    }

    const double rows = static_cast<double>(row.index) + firstRow_ +
                        place.at(Purpose::JitterAlong).between(-spread_, spread_);
    const double lanes =
        static_cast<double>(lane) + place.at(Purpose::JitterRound).between(-spread_, spread_);
    const WallPoint at{rows * rowSpacing_, wrapped(row.firstLaneAngle + lanes * laneAngle_)};
    if (at.along < spawn_.safeDistance || (at.along >= clearedFrom_ && at.along < clearedTo_))
        return std::nullopt;
    return Item{isGate ? ItemKind::Gate : ItemKind::Obstacle, at, row.index * lanes_ + lane};
}

} // namespace feelbench::tunnel
