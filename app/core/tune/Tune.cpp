#include "app/core/tune/Tune.h"

#include "app/core/batch/Cost.h"
#include "app/core/batch/Limits.h"
#include "app/core/tune/TuneSpace.h"
#include "balance/tune/Search.h"
#include "presets/unity/export/ValueRoutes.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

#include <numeric>

namespace feelbench {
namespace {

using Phase = TuneState::Phase;

struct Stopped : std::exception {};

/// One bot's runs, which all of its targets share.
struct PlayerRuns {
    const Bot* bot;
    double seconds = 0; ///< The most that any of those targets needs of a run.
    BatchSummary summary{};
};

class Tuning {
public:
    Tuning(const TuneRequest& request, const std::function<void(const TuneState&)>& progressed,
           std::stop_token stop)
        : request_(request), progressed_(progressed), stop_(std::move(stop)),
          space_(request.preset.values, fittedTo(request.preset, request.variations)),
          state_{request.preset.values} {
        for (const auto& [requirement, bot] : request.targets) {
            auto player = std::ranges::find_if(players_, [&](const PlayerRuns& other) {
                return other.bot->values == bot.values && other.bot->isRandom == bot.isRandom;
            });
            if (player == players_.end())
                player = players_.insert(player, {&bot});
            const double needed = requirement.metric.secondsNeeded();
            player->seconds = std::max(player->seconds, needed > 0 ? needed : request.maxSeconds);
            playerOfTarget_.push_back(player - players_.begin());
        }
    }

    TuneState run() {
        tune::Problem problem{
            space_.axes(),
            {},
            [this](const tune::Point& point, tune::Seeds seeds) { return measure(point, seeds); },
            [this](const tune::Point& point) { return space_.isPossible(point); }};
        for (const TuneTarget& target : request_.targets)
            problem.goals.push_back(request_.goalOf(target));
        try {
            const tune::Found found =
                tune::search(problem, [this](const tune::Reading& best, const tune::Point& answer) {
                    take(best, answer, 0);
                });
            state_.phase = Phase::Confirming;
            const auto [reading, verdict] = tune::confirm(problem, found);
            take(reading, reading.point, measuredFrom_);
            state_.phase = verdict == tune::Goal::Verdict::Met      ? Phase::Reached
                           : verdict == tune::Goal::Verdict::Unsure ? Phase::Unsure
                                                                    : Phase::OutOfReach;
        } catch (const Stopped&) {
            state_.phase = Phase::Stopped;
        }
        return state_;
    }

private:
    void take(const tune::Reading& reading, const tune::Point& answer, std::int64_t firstSeed) {
        state_.values = space_.valuesAt(answer);
        state_.estimates = reading.estimates;
        state_.firstSeed = request_.firstSeed + firstSeed;
        state_.runsEach = reading.seeds;
        report();
    }

    void report() {
        if (state_.phase == Phase::Searching)
            state_.searchSeconds = watch_.seconds();
        if (progressed_)
            progressed_(state_);
    }

    /// Most runs go into the search's last reading and the confirmation, which are about equally long.
    std::int64_t seedsLikelyAfter(std::int64_t seeds) const {
        if (state_.phase != Phase::Searching)
            return 0;
        const std::int64_t usualLast = std::llround(std::pow(2.5 / request_.tolerance, 2));
        return seeds < usualLast / 2 ? 2 * usualLast : seeds;
    }

    /// A longer look at the last point plays only the seeds that are new.
    std::vector<Estimate> measure(const tune::Point& point, tune::Seeds wanted) {
        if (point != measured_ || wanted.first != measuredFrom_ || wanted.count < players_[0].summary.runs())
            for (PlayerRuns& player : players_)
                player.summary = {};
        measured_ = point;
        measuredFrom_ = wanted.first;

        const std::int64_t played = players_[0].summary.runs();
        std::vector<Seed> seeds(wanted.count - played);
        std::iota(seeds.begin(), seeds.end(), request_.firstSeed + wanted.first + played);
        state_.runsStillPlanned = (std::ssize(seeds) + seedsLikelyAfter(wanted.count)) * std::ssize(players_);
        for (PlayerRuns& player : players_)
            play(player, space_.valuesAt(point), seeds);

        std::vector<Estimate> estimates;
        for (std::size_t target = 0; target < request_.targets.size(); ++target)
            estimates.push_back(
                request_.targets[target].requirement.metric.of(players_[playerOfTarget_[target]].summary));
        return estimates;
    }

    void play(PlayerRuns& player, const Values& values, std::span<const Seed> seeds) {
        const RunSetup setup(*request_.preset.game, values, toGameTime(player.seconds));
        const auto deliver = [&](const RunRecord& record) {
            player.summary.add(record.seed, record.result);
            ++(state_.phase == Phase::Searching ? state_.searchRuns : state_.confirmationRuns);
            --state_.runsStillPlanned;
        };
        playBatch(runsOf(setup, *player.bot, stop_), seeds, request_.jobs, deliver, stop_,
                  [this] { report(); });
        if (stop_.stop_requested())
            throw Stopped();
    }

    const TuneRequest& request_;
    const std::function<void(const TuneState&)>& progressed_;
    std::stop_token stop_;
    TuneSpace space_;
    TuneState state_;
    std::vector<PlayerRuns> players_;
    std::vector<std::size_t> playerOfTarget_;
    tune::Point measured_;
    std::int64_t measuredFrom_ = 0;
    Stopwatch watch_;
};

void checkTarget(const Requirement& target, const GameInfo& game, double maxSeconds) {
    const Metric& metric = target.metric;
    const auto refuse = [&](std::string_view cause) {
        throw InputError(localised("{}: {}", inQuotes(target.text()), cause));
    };
    if (!metric.isShare() && std::ranges::count(Metric::offeredBy(game), metric) == 0)
        refuse(localised(
            "this total grows with the number of runs. Aim at a share, a mean or the median instead"));
    if (metric.isTime() && target.value <= 0)
        refuse(localised("a time must be above 0"));
    if (metric.secondsNeeded() > maxSeconds || (metric.isTime() && target.value >= maxSeconds))
        refuse(localised("runs are stopped after {} s, which is too soon to tell", maxSeconds));
}

} // namespace

tune::Goal TuneRequest::goalOf(const TuneTarget& target) const {
    using enum Requirement::Relation;
    const Requirement& requirement = target.requirement;
    const bool isFloor = requirement.relation == AtLeast || requirement.relation == Above;
    const auto bound = isFloor ? tune::Goal::Kind::AtLeast : tune::Goal::Kind::AtMost;
    return {requirement.relation == Equal ? tune::Goal::Kind::Equal : bound, requirement.value,
            requirement.metric.isShare(), tolerance};
}

void TuneRequest::check() const {
    checkLimits({.preset = preset, .firstSeed = firstSeed, .maxSeconds = maxSeconds, .jobs = jobs});
    if (!kTolerances.contains(tolerance))
        throw InputError(
            localised("the tolerance must be from {}% to {}%", 100 * kTolerances.min, 100 * kTolerances.max));
    if (targets.empty() || targets.size() > kMaxTargets)
        throw InputError(localised("there must be from 1 to {} targets", kMaxTargets));
    if (variations.empty())
        throw InputError(localised("no parameter is allowed to move"));
    for (const Variation& variation : variations)
        if (!variation.param->isNumber())
            throw InputError(
                localised("{} is not a number, so it has no small change. Set it, and tune the others",
                          variation.param->key));
    for (const TuneTarget& target : targets)
        checkTarget(target.requirement, preset.game->info(), maxSeconds);
}

TuneState autoTune(const TuneRequest& request, const std::function<void(const TuneState&)>& progressed,
                   const std::stop_token& stop) {
    request.check();
    return Tuning(request, progressed, stop).run();
}

std::optional<std::string> obstacleToTuning(const Preset& preset, const Param& param) {
    return preset.project ? unity::ValueRoutes(preset, &*preset.project).obstacleTo(param) : std::nullopt;
}

} // namespace feelbench
