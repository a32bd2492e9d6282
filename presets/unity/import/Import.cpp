#include "presets/unity/import/Import.h"

#include "presets/unity/export/BalanceClass.h"
#include "presets/unity/import/Recognise.h"
#include "presets/unity/read/Project.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "simcore/unity/GameMapping.h"

#include <algorithm>
#include <cmath>

namespace feelbench::unity {
namespace fs = std::filesystem;
namespace {

struct Candidate {
    Review review;
    int weight = 0;        ///< Of the roles that it has.
    bool complete = false; ///< It has every role that carries weight.

    auto rank() const { return std::pair(weight, review.imported.size()); }
};

std::string usableName(const std::string& name) {
    try {
        return checkedName(name);
    } catch (const InputError&) {
        return "Unity project";
    }
}

std::optional<double> balanceValue(const Part& asset, const Param& param) {
    const std::string name = fieldNameOf(param);
    if (param.type != ParamType::Colour) {
        const Field* field = asset.field(name);
        return field != nullptr ? field->number : std::nullopt;
    }
    if (asset.field(name + ".r") == nullptr)
        return std::nullopt;
    double rgb = 0;
    for (const char* channel : {".r", ".g", ".b"})
        rgb = rgb * 256 + std::round(std::clamp(asset.number(name + channel, 0), 0.0, 1.0) * 255);
    return rgb;
}

std::optional<Candidate> readBalance(const Snapshot& snapshot, GameList games) {
    if (snapshot.objects.empty() || snapshot.objects.front().components.empty())
        return std::nullopt;
    const Object& object = snapshot.objects.front();
    const Part asset{&object, &object.components.front()};
    const Field* id = asset.field("game");
    const Field* name = asset.field("presetName");
    if (id == nullptr || name == nullptr)
        return std::nullopt;

    const GameDescription& game = findGame(games, id->text);
    Reading reading{snapshot};
    for (const Param& param : game.schema())
        if (const auto value = balanceValue(asset, param))
            reading.derive(param.key, *value, object, "").field = fieldNameOf(param);
    Review review = reviewOf(std::move(reading), game, usableName(name->text));
    if (const Field* notes = asset.field("notes"))
        review.preset.notes = notes->text;
    return Candidate{std::move(review), 0, true};
}

std::optional<Candidate> readScene(const Snapshot& snapshot, const GameDescription& game,
                                   const std::string& project) {
    if (game.abilities().unity == nullptr)
        return std::nullopt;
    Reading reading = recognise(snapshot, game);
    int weight = 0;
    int missing = 0;
    for (const Role& role : game.abilities().unity->roles())
        (reading.part(role.name) != nullptr ? weight : missing) += role.weight;
    if (weight == 0)
        return std::nullopt;

    game.abilities().unity->interpret(reading);
    ProjectLink link = linkOf(reading, game, project);
    Review review = reviewOf(std::move(reading), game, usableName(project));
    review.linkTo(std::move(link));
    review.preset.notes = fmt::format("Imported from {} in {}.", snapshot.file, project);
    if (!review.differences.empty())
        review.preset.notes += "\n\n" + localised("How the project differs:") + "\n- " +
                               joined(review.differences, "\n- ", &Difference::withPlace);
    return Candidate{std::move(review), weight, missing == 0};
}

/// Reads each file that may hold a game, and keeps going past those that are damaged.
struct Search {
    const Project& project;
    GameList games;
    std::stop_token stop;
    std::vector<Candidate> found{};
    std::vector<std::string> failures{};

    void read(const std::vector<fs::path>& files) {
        for (const fs::path& file : files) {
            try {
                consider(project.read(file));
            } catch (const InputError& error) {
                if (stop.stop_requested())
                    throw;
                failures.emplace_back(error.what());
            }
        }
    }

    void consider(const Snapshot& snapshot) {
        if (auto balance = readBalance(snapshot, games)) {
            found.push_back(std::move(*balance));
            return;
        }
        for (const GameDescription* game : games)
            if (auto scene = readScene(snapshot, *game, project.name()))
                found.push_back(std::move(*scene));
    }
};

Candidate& named(std::vector<Candidate>& found, const std::string& scene, std::span<const std::string> all) {
    for (Candidate& one : found) {
        const fs::path file = pathFromText(one.review.scene);
        for (const std::string& name : {one.review.scene, textOf(file.filename()), textOf(file.stem())})
            if (equalIgnoringCase(name, scene))
                return one;
    }
    throw InputError(
        localised("no scene called {} holds the game. These do: {}", inQuotes(scene), joined(all)));
}

[[noreturn]] void refuseAsAnotherGame(const fs::path& path, GameList games) {
    const auto titleOf = [](const GameDescription* game) { return game->info().title; };
    std::vector<const GameDescription*> known;
    std::ranges::copy_if(games, std::back_inserter(known),
                         [](const GameDescription* game) { return game->abilities().unity; });
    throw AnotherGame(
        localised("{}: this seems to be some other game. No active object in it has the scripts "
                  "of {}, and it holds no GameBalance asset",
                  textOf(path), joined(known, localised(" or "), titleOf)));
}

} // namespace

Review importFrom(const fs::path& path, GameList games, const std::string& scene,
                  const std::stop_token& stop) {
    const Project project(path, stop);
    Search search{project, games, stop};
    search.read(project.scenes());
    std::vector<std::string> failures = search.failures;
    if (search.found.empty() && failures.empty()) {
        search.read(project.assets());
        // A project has many assets that are none of our business, readable or not.
        if (search.found.empty() && project.scenes().empty())
            failures = search.failures;
    }

    // The scene that could not be read may be the real one: a menu must not pass for it.
    const bool usable =
        scene.empty() ? std::ranges::any_of(search.found, &Candidate::complete) : !search.found.empty();
    if (!usable && !failures.empty())
        throw InputError(failures.front());
    if (search.found.empty())
        refuseAsAnotherGame(path, games);

    std::vector<std::string> scenes;
    for (const Candidate& one : search.found)
        scenes.push_back(one.review.scene);
    Candidate& chosen = scene.empty() ? *std::ranges::max_element(search.found, {}, &Candidate::rank)
                                      : named(search.found, scene, scenes);
    chosen.review.scenes = std::move(scenes);
    chosen.review.root = project.root();
    chosen.review.warnings.insert(chosen.review.warnings.end(), failures.begin(), failures.end());
    return std::move(chosen.review);
}

} // namespace feelbench::unity
