#include "presets/games/AddedGame.h"

#include "presets/unity/export/Names.h"

#include <algorithm>
#include <deque>
#include <mutex>

namespace feelbench {
namespace {

GameInfo infoOf(const GameFile& file) {
    GameInfo info{.id = file.id, .title = file.title, .endings = file.endings};
    if (!file.hasSpeed)
        info.speed = {};
    info.mapPlane = file.mapPlane.value_or(MapPlane::XY);
    if (file.mapPlane == MapPlane::DistanceAndAngle) {
        info.distance = {localised("Distance"), "m", std::nullopt};
        info.angle = {localised("Angle"), "°", std::nullopt};
    } else if (file.mapPlane) {
        info.distance.label = file.mapPlane == MapPlane::ZY ? "z" : "x";
        info.angle.label = file.mapPlane == MapPlane::XZ ? "z" : "y";
    }
    return info;
}

bool isSameField(const ProjectParam& a, const ProjectParam& b) {
    return std::tie(a.param, a.place, a.object, a.component, a.isGone, a.isLeftOut) ==
               std::tie(b.param, b.place, b.object, b.component, b.isGone, b.isLeftOut) &&
           std::ranges::equal(a.numbers, b.numbers,
                              [](double x, double y) { return x == y || std::isnan(x + y); });
}

} // namespace

AddedGame::AddedGame(GameFile file, const Linker& linker) : file_(std::move(file)), info_(infoOf(file_)) {
    std::set<std::string> taken{"presetName", "hideFlags"};
    for (const ProjectParam& one : file_.parameters)
        schema_.add(one.param).exportName = unity::unusedFieldName(one.param.key, taken);
    if (linker && !file_.players.empty())
        link_ = linker(*this);
}

bool AddedGame::isDescribedBy(const GameFile& file) const {
    const auto headOf = [](const GameFile& of) {
        return std::tie(of.id, of.title, of.engine, of.players, of.endings, of.mapPlane, of.hasSpeed);
    };
    return headOf(file) == headOf(file_) &&
           std::ranges::equal(file.parameters, file_.parameters, isSameField);
}

GameList withGames(GameList known, std::vector<GameFile> files, const AddedGame::Linker& linker) {
    struct Kept {
        std::mutex mutex;
        std::deque<AddedGame> games;
        std::deque<std::vector<const GameDescription*>> lists;
    };
    static Kept kept;
    const std::scoped_lock lock(kept.mutex);

    std::vector<const GameDescription*> list(known.begin(), known.end());
    for (GameFile& file : files) {
        const auto old =
            std::ranges::find(list, file.id, [](const GameDescription* game) { return game->info().id; });
        if (old == list.end())
            list.push_back(&kept.games.emplace_back(std::move(file), linker));
        else if (const AddedGame* added = asAdded(*old);
                 added != nullptr && (!added->isDescribedBy(file) ||
                                      (linker && !file.players.empty() && !added->abilities().batches)))
            *old = &kept.games.emplace_back(std::move(file), linker);
    }
    return std::ranges::equal(list, known) ? known : GameList(kept.lists.emplace_back(std::move(list)));
}

} // namespace feelbench
