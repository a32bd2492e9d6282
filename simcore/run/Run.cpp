#include "simcore/run/Run.h"

#include "simcore/base/Hash.h"
#include "simcore/base/InputError.h"
#include "simcore/run/Player.h"
#include "simcore/run/SimulationSource.h"

namespace feelbench {

RunSetup::RunSetup(const GameDescription& game, Values values, std::optional<GameTime> timeLimit)
    : game_(&game), values_(std::make_shared<const Values>(std::move(values))), timeLimit_(timeLimit) {
    values_->checkRules();
    if (const SimulationSource* simulation = game.abilities().simulation)
        stage_ = simulation->prepare(*values_, timeLimit.value_or(GameTime::zero()));
}

std::unique_ptr<Simulation> RunSetup::start(Seed seed) const {
    if (!stage_)
        throw InputError(localised("{} has no simulation in Feelbench, so its runs cannot be watched",
                                   game_->info().title));
    return stage_->start(seed);
}

RunRecord RunSetup::blankRecord(Seed seed) const {
    return {game_, values_, seed, timeLimit_, {}, {}, {}};
}

Run::Run(const RunSetup& setup, Seed seed)
    : record_(setup.blankRecord(seed)), values_(setup.values_), simulation_(setup.start(seed)),
      fixedStep_(simulation_->fixedStep()) {
    record_.inputs.reserve(2048); // five minutes of busy steering
}

void Run::step(Input input) {
    if (isOver())
        return;
    const StepResult stepped = simulation_->step(input);
    record_.inputs.append(input);

    RunResult& result = record_.result;
    result.duration += fixedStep_;
    result.score = stepped.score;
    result.fingerprint = hashValue(stepped, result.fingerprint);
    if (stepped.ending != StepResult::kStillPlaying)
        end(record_.game->info().endings.at(stepped.ending));
    else if ((record_.timeLimit && time() >= *record_.timeLimit) || steps() == InputLog::kMaxSteps)
        end(kTimeLimit);
}

void Run::edit(const Values& values) {
    if (isOver())
        return;
    values.checkRules();

    // A replay applies one step's edits all at once, so each of them starts from the same state here too.
    if (unedited_ && unedited_->step == steps())
        simulation_ = unedited_->simulation;
    else
        unedited_ = Unedited{steps(), simulation_, values_, record_.result.edited};
    while (!record_.edits.empty() && record_.edits.back().step == steps())
        record_.edits.pop_back();

    bool changesGameplay = false;
    for (const std::size_t param : values.differences(*unedited_->values)) {
        record_.edits.push_back({steps(), param, values[param]});
        changesGameplay |= values.schema()[param].affects == Affects::Gameplay;
    }
    if (changesGameplay)
        simulation_->retune(values);
    values_ = std::make_shared<const Values>(values);
    record_.result.edited = unedited_->edited || changesGameplay;
    fixedStep_ = simulation_->fixedStep();
}

void Run::quit() {
    if (!isOver())
        end(kQuit);
}

RunRecord Run::finish(Player& player) && {
    while (!isOver())
        step(player.decide(*simulation_));
    return std::move(record_);
}

void Run::end(const Outcome& outcome) {
    record_.result.outcome = outcome.name;
    record_.result.died = outcome.died;
    record_.result.place = simulation_->place();
    record_.result.tally = simulation_->tally();
}

} // namespace feelbench
