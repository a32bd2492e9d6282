#include "app/core/project/Apply.h"

#include "app/core/project/Journal.h"
#include "app/core/project/Planner.h"
#include "app/core/project/ProjectFolders.h"
#include "app/core/workspace/AddedGames.h"
#include "presets/link/AddOn.h"
#include "presets/unity/export/BalanceClass.h"
#include "presets/unity/import/Import.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"

#include <cmath>

namespace feelbench {
namespace {

namespace fs = std::filesystem;

FieldValue fieldValueOf(const ProjectParam& one, double number) {
    const std::optional<double> value = one.valueFor(number);
    if (!value)
        return {number};
    if (one.param.isNumber())
        return {*value};
    return {number, one.param.format(*value), one.param.type == ParamType::Bool};
}

/// Plans for a game that was added from its project.
class AddedGamePlan {
public:
    AddedGamePlan(const ApplyRequest& request, const GameFile& game, const std::stop_token& stop)
        : request_(request), game_(game),
          planner_(request.project, game.id, request.preset.name, stop, game.parameters) {
        for (const ProjectParam& one : game.parameters)
            if (one.reachesProject() && one.place.file.ends_with(".prefab"))
                prefabsByField_[{one.component, one.place.field}].insert(one.place.file);
    }

    ApplyPlan plan() && {
        for (const ProjectParam& one : game_.parameters)
            if (const auto index = request_.preset.values.schema().find(one.param.key))
                consider(one, *index);
        if (found_ == 0 && !game_.parameters.empty())
            throw InputError(
                localised("{}: none of the fields of {} can be found here. Is it the right project?",
                          textOf(request_.project), game_.title));
        return std::move(planner_).finish();
    }

private:
    /// A preset has a value for each instance of a prefab. One that nobody has tuned must go on following the
    /// prefab, or tuning a coin would pin the old value on every coin in the scene.
    bool isLeftToItsPrefab(const ProjectParam& one, double wanted) const {
        const auto prefabs = prefabsByField_.find({one.component, one.place.field});
        return prefabs != prefabsByField_.end() &&
               prefabs->second.size() > prefabs->second.count(one.place.file) &&
               (wanted == one.param.defaultValue || std::ranges::count(one.inheritedValues, wanted) > 0);
    }

    void consider(const ProjectParam& one, std::size_t index) {
        const std::string& key = one.param.key;
        const double wanted = one.param.parse(request_.preset.values.text(index));
        if (!one.reachesProject()) {
            if (one.isGone || wanted != one.value)
                planner_.skip(key, one.obstacle());
            return;
        }
        const auto held = planner_.read(key, one.place);
        if (!held)
            return;
        ++found_;
        const FieldChange change{key,
                                 one.place,
                                 one.object,
                                 fieldValueOf(one, held->number),
                                 fieldValueOf(one, one.numberFor(wanted)),
                                 std::nullopt,
                                 held->isInherited};
        if (held->isInherited)
            planner_.watch(change, [&one](double number) { return fieldValueOf(one, number); });
        if (std::isnan(change.to.number))
            planner_.skip(key, localised("its enum no longer has {}", one.param.format(wanted)));
        else if (!held->isInherited || request_.named.contains(index) || !isLeftToItsPrefab(one, wanted))
            planner_.propose(change, fieldValueOf(one, one.numberFor(one.value)),
                             request_.named.contains(index));
    }

    const ApplyRequest& request_;
    const GameFile& game_;
    ApplyPlanner planner_;
    std::map<std::pair<std::string, std::string>, std::set<std::string>> prefabsByField_;
    std::size_t found_ = 0;
};

/// What a field must hold for a value of a built-in game. It holds `now`.
FieldValue fieldValueFor(double value, const Param& param, const unity::FieldLink& link, double now,
                         const unity::ExportTraits& traits) {
    if (const auto bits = traits.bits.find(link.role + '.' + link.field); bits != traits.bits.end())
        return {static_cast<double>(value != 0 ? std::lround(now) | bits->second
                                               : std::lround(now) & ~bits->second)};
    if (param.type == ParamType::Bool)
        return {value, param.format(value), true};
    const double number = shortestDecimal(static_cast<float>(value * link.factor)) + 0.0;
    return {link.type == unity::Field::Type::Int ? std::round(number) : number};
}

void proposeImported(ApplyPlanner& planner, const unity::Review& review, const Param& param, double wanted,
                     double whenRead, const unity::ExportTraits& traits) {
    for (const auto& [place, object, link] : review.destinations.at(param.key)) {
        const auto held = planner.read(param.key, place);
        if (!held)
            continue;
        const auto valueFor = [&, &link = link](double value) {
            return fieldValueFor(value, param, link, held->number, traits);
        };
        const bool isPlainSwitch = valueFor(0).isSwitch;
        const FieldValue now = isPlainSwitch ? valueFor(held->number != 0 ? 1 : 0) : FieldValue{held->number};
        if (link.type == unity::Field::Type::Int && param.type == ParamType::Float &&
            !unity::isSameNumber(valueFor(wanted).number, wanted * link.factor))
            planner.warn(
                localised("{}.{} is an int, and gets {}", link.role, link.field, valueFor(wanted).number));
        planner.propose({param.key, place, object, now, valueFor(wanted), std::nullopt, held->isInherited},
                        whenRead == review.preset.values.get(param.key) ? now : valueFor(whenRead));
    }
}

/// For a built-in game, the project is imported again to find its fields.
ApplyPlan planImported(const ApplyRequest& request, const std::stop_token& stop) {
    const Preset& preset = request.preset;
    const unity::Review review = unity::importFrom(request.project, std::span(&preset.game, 1),
                                                   preset.project ? preset.project->scene : "", stop);
    if (!review.preset.project)
        throw InputError(
            localised("{}: no scene here holds {}", textOf(request.project), preset.game->info().title));
    ApplyPlanner planner(review.root, preset.game->info().id, preset.name, stop);
    if (review.scenes.size() > 1 && (!preset.project || preset.project->scene.empty()))
        planner.warn(localised("several scenes hold the game, and {} is used", review.scene));

    const unity::ExportTraits traits = unity::exportTraitsOf(*preset.game);
    for (std::size_t index = 0; index < preset.values.size(); ++index) {
        const Param& param = preset.values.schema()[index];
        const double wanted = preset.values[index];
        const double now = review.preset.values[index];
        const double whenRead = preset.project ? preset.project->ownValue(param) : now;
        if (wanted == now || !preset.values.inUse(index))
            continue;
        const std::optional<std::string> obstacle = review.preset.project->obstacleTo(param, preset.values);
        if (traits.carrierOf(param.key) != nullptr)
            planner.skip(param.key, localised("no field holds it; Export to Unity adds a script that does"));
        else if (!obstacle)
            proposeImported(planner, review, param, wanted, std::isnan(whenRead) ? now : whenRead, traits);
        else if (wanted != whenRead)
            planner.skip(param.key, *obstacle);
    }
    return std::move(planner).finish();
}

void turnRound(std::vector<FieldChange>& changes) {
    for (FieldChange& change : changes)
        std::swap(change.from, change.to);
}

bool isAsLeft(const fs::path& project, const FileChange& file) {
    std::error_code ignored;
    const fs::path path = project / pathFromText(file.name);
    return fs::exists(path, ignored) && readFileBytes(path, unity::kMaxFileBytes) == file.after;
}

void noteNewValues(const ApplyPlan& plan, GameFile& game) {
    std::map<unity::FieldPlace, ProjectParam*> byPlace;
    for (ProjectParam& one : game.parameters)
        if (!one.isGone)
            byPlace[one.place] = &one;
    for (const auto* changes : {&plan.changes, &plan.followers})
        for (const FieldChange& change : *changes)
            if (const auto found = byPlace.find(change.place); found != byPlace.end())
                if (const auto value = found->second->valueFor(change.to.number))
                    found->second->follow(*value, changes == &plan.followers);
}

} // namespace

ApplyPlan planApply(const ApplyRequest& request, const std::stop_token& stop) {
    const GameDescription& game = *request.preset.game;
    if (!canBeApplied(game))
        throw InputError(localised("{} has no Unity or Godot project to write to", game.info().title));
    const AddedGame* added = asAdded(&game);
    if (added == nullptr)
        return planImported(request, stop);
    const GameFile file = readGame(request.workspace, game.info().id).value_or(added->file());
    return AddedGamePlan(request, file, stop).plan();
}

ApplyPlan planUndo(const fs::path& project, const std::stop_token& stop) {
    const fs::path root =
        link::isGodotProject(project) ? fs::canonical(project) : unity::Folder(project, stop).root;
    std::optional<ApplyPlan> last = Journal(root).last();
    if (!last)
        throw InputError(localised("{}: there is no apply to undo", textOf(root)));
    turnRound(last->changes);
    turnRound(last->followers);

    const auto saved = std::ranges::find_if_not(last->files, std::bind_front(isAsLeft, root));
    if (saved == last->files.end()) {
        for (FileChange& file : last->files)
            std::swap(file.before, file.after);
        last->isUndo = true;
        last->warnings = warningsAbout(root);
        return std::move(*last);
    }

    ApplyPlanner planner(root, last->game, last->preset, stop);
    planner.warn(localised("{} has been changed since, so only the values are set back, and overrides stay",
                           saved->name));
    for (FieldChange change : last->changes) {
        const FieldValue left = change.from;
        if (const auto held = planner.read(change.key, change.place)) {
            change.from = unity::isSameNumber(held->number, left.number) ? left : FieldValue{held->number};
            planner.propose(change, left);
        }
    }
    for (const FieldChange& follower : last->followers)
        planner.watch(follower, [to = follower.to](double number) {
            return number == to.number ? to : FieldValue{number};
        });
    ApplyPlan plan = std::move(planner).finish();
    plan.isUndo = true;
    return plan;
}

void carryOut(const ApplyPlan& plan, const Workspace& workspace) {
    if (plan.files.empty())
        return;
    rememberProject(ProjectKey::ofLastApply(workspace), plan.project);
    Journal(plan.project).carryOut(plan);
    // Another copy of the project, named for once, is not the one that the description follows.
    const auto own = rememberedProject(ProjectKey::ofGame(workspace, plan.game));
    const AddedGame* game = asAdded(gameWithId(workspace.games, plan.game));
    if (std::error_code ignored; game != nullptr && (!own || fs::equivalent(*own, plan.project, ignored)))
        updateGame(workspace, game->file(), std::bind_front(noteNewValues, std::cref(plan)));
}

} // namespace feelbench
