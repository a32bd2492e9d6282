#include "balance/calibrate/Fit.h"

#include "balance/Batch.h"
#include "balance/Terms.h"
#include "balance/calibrate/Mismatch.h"
#include "balance/stats/Estimate.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/players/Bot.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace feelbench::calibrate {
namespace {

/// Four players are tried, at alternate corners of a cube round the best guess so far. That half of a
/// factorial design is enough for the slope along each dial.
struct Round {
    double reach; ///< Half the cube's side.
    double share; ///< Of the effort.
};

constexpr std::array<Round, 5> kRounds{{{0.8, 0.04}, {0.6, 0.06}, {0.45, 0.12}, {0.35, 0.2}, {0.25, 0.38}}};
constexpr std::array<Dials, 4> kCorners{{{-1, -1, 1}, {1, -1, -1}, {-1, 1, -1}, {1, 1, 1}}};
constexpr std::array kDials{&Dials::skill, &Dials::greed, &Dials::haste};
constexpr double kCheckShare = 0.2;
constexpr double kLongestRun = 600; // s

/// One figure of a Mismatch near the middle of a cube, in units of how far off it may be.
struct Plane {
    double middle = 0;
    Dials slopes;
};

/// What the recorded runs have to offer.
struct Totals {
    std::int64_t runs = 0;
    std::int64_t deaths = 0;
    double deathsWithCause = 0;
    double runsWithScore = 0;
    double points = 0;
    double seconds = 0;

    Totals(std::span<const RunSet> sets, std::size_t causes) {
        for (const RunSet& set : sets) {
            for (const RunSample& run : set.runs) {
                ++runs;
                deaths += run.died ? 1 : 0;
                deathsWithCause += run.died && run.outcome < causes ? 1 : 0;
                runsWithScore += std::isnan(run.score) ? 0 : 1;
                points += run.score > 0 ? run.score : 0;
                seconds += std::min(run.duration, kLongestRun);
            }
        }
    }
};

void checkEnough(const Totals& totals, const GameInfo& game) {
    if (totals.runs >= kFewestRuns && totals.deaths >= kFewestDeaths)
        return;
    const std::string needed = counted(kFewestRuns, "run");
    const std::string found = counted(totals.runs, "run");
    if (isAboutSurvival(game))
        throw InputError(localised("too few runs to calibrate: it takes at least {}, of which {} end in a "
                                   "death, and found {} with {}",
                                   needed, kFewestDeaths, found, counted(totals.deaths, "death")));
    throw InputError(localised("too few runs to calibrate: it takes at least {}, of which {} are played to "
                               "the end, and found {} with {}",
                               needed, kFewestDeaths, found, counted(totals.deaths, "ending")));
}

/// Bots need play no longer than the recorded runs that they are compared with.
GameTime limitFor(std::span<const RunSample> runs) {
    return toGameTime(
        std::clamp(std::ranges::max(runs, {}, &RunSample::duration).duration, 1.0, kLongestRun));
}

/// Shares bot runs among sets by their sizes. What is too little for a run is carried to the next set.
class Allotter {
public:
    Allotter(double botRuns, std::int64_t recordedRuns, double carried)
        : each_(botRuns / static_cast<double>(recordedRuns)), carried_(carried) {}

    std::int64_t take(const RunSet& set) {
        double whole = 0;
        carried_ = std::modf(carried_ + each_ * static_cast<double>(set.runs.size()), &whole);
        return std::llround(whole);
    }

private:
    double each_;
    double carried_;
};

/// The dials within `reach` of `middle` at which the planes are nearest to 0, by coordinate descent.
Dials bestNear(const Dials& middle, const Dials& reach, std::vector<Plane> planes) {
    constexpr int kSweeps = 20'000;
    constexpr std::array kRanges{Dials::kSkill, Dials::kGreed, Dials::kHaste};
    // Towards the casual bot, which decides where the runs do not.
    constexpr Dials kPull{.skill = 1e-6, .greed = 1, .haste = 1};

    Dials best = middle;
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
        for (std::size_t index = 0; index < kDials.size(); ++index) {
            const auto dial = kDials[index];
            double slope = kPull.*dial * best.*dial;
            double bend = kPull.*dial;
            for (const Plane& plane : planes) {
                slope += plane.middle * plane.slopes.*dial;
                bend += std::pow(plane.slopes.*dial, 2);
            }
            const double wanted =
                std::clamp(best.*dial - slope / bend, middle.*dial - reach.*dial, middle.*dial + reach.*dial);
            const double step = std::clamp(wanted, kRanges[index].min, kRanges[index].max) - best.*dial;
            best.*dial += step;
            for (Plane& plane : planes)
                plane.middle += step * plane.slopes.*dial;
        }
    }
    return best;
}

/// By name, those that have enough deaths for a hazard of their own.
std::map<std::string, double> deathsInTellingPresets(std::span<const RunSet> sets) {
    std::map<std::string, double> deaths;
    for (const RunSet& set : sets)
        deaths[set.preset] += static_cast<double>(std::ranges::count_if(set.runs, &RunSample::died));
    std::erase_if(deaths, [](const auto& preset) { return preset.second < kFewestDeaths; });
    return deaths;
}

/// How one player differs from the recorded runs.
struct Trial {
    Mismatch pooled;
    std::map<std::string, Mismatch> byPreset{};
};

class Fitter {
public:
    Fitter(const GameDescription& game, std::span<const RunSet> sets, const Effort& effort, Progress progress,
           std::stop_token stop)
        : game_(game), sets_(sets), effort_(effort), progress_(std::move(progress)), stop_(std::move(stop)),
          causes_(game.info().endings.size()), totals_(sets, causes_),
          tellingDeaths_(deathsInTellingPresets(sets)), nextSeed_(effort.firstSeed) {}

    std::optional<Fit> run() {
        checkEnough(totals_, game_.info());
        Fit result{.dials = {},
                   .usedScores = totals_.runsWithScore >= kFewestRuns,
                   .usedCauses = causes_ > 1 && totals_.deathsWithCause >= kFewestDeaths,
                   .usedPresets = tellingDeaths_.size() > 1};
        secondsPerRun_ = totals_.seconds / static_cast<double>(totals_.runs);

        std::vector<Plane> earlier;
        for (const Round& round : kRounds) {
            std::vector<Plane> planes = analysis(result, round);
            // Slopes change slowly and are noisy, so each round's are averaged with those before.
            for (std::size_t index = 0; index < earlier.size(); ++index)
                for (const auto dial : kDials)
                    planes[index].slopes.*dial =
                        std::midpoint(planes[index].slopes.*dial, earlier[index].slopes.*dial);
            result.dials = bestNear(result.dials, reachOf(result, 2 * round.reach), planes);
            earlier = std::move(planes);
        }
        result.presets = check(result.dials);
        result.botRuns = botRuns_;
        return stop_.stop_requested() ? std::nullopt : std::optional(std::move(result));
    }

private:
    /// A dial that the runs say nothing of stays where it is.
    static Dials reachOf(const Fit& fit, double reach) {
        return {reach, fit.usedScores || fit.usedCauses ? reach : 0, fit.usedPresets ? reach : 0};
    }

    /// Survival is held tightest, since it is what the player is to predict. The others are allowed their
    /// sampling error, and some more for what the dials cannot express.
    std::vector<double> figuresOf(const Trial& trial, const Fit& fit) const {
        const Mismatch& mismatch = trial.pooled;
        std::vector<double> figures{mismatch.hazard() / 0.01};
        if (fit.usedScores)
            figures.push_back(mismatch.scoring() / std::hypot(0.05, 1 / std::sqrt(totals_.points + 1)));
        for (std::size_t cause = 0; fit.usedCauses && cause < causes_; ++cause)
            figures.push_back(mismatch.cause(cause) /
                              std::hypot(0.05, 0.5 / std::sqrt(totals_.deathsWithCause)));
        for (const auto& [preset, deaths] : tellingDeaths_) {
            const auto own = trial.byPreset.find(preset);
            const double apart = own == trial.byPreset.end() ? 0 : own->second.hazard() - mismatch.hazard();
            figures.push_back(apart / std::hypot(0.03, 1 / std::sqrt(deaths)));
        }
        return figures;
    }

    std::vector<Plane> analysis(const Fit& fit, const Round& round) {
        constexpr auto kPlayers = static_cast<double>(kCorners.size());
        const Dials reach = reachOf(fit, round.reach);
        // With only skill to vary, the corners are two players twice, and the same seeds would be wasted.
        const bool sharesSeeds = reach.greed > 0 || reach.haste > 0;
        std::vector<Trial> trials(kCorners.size(), {Mismatch(causes_)});
        // Where sets outnumber bot runs, another start gives each round other sets.
        Allotter allotter(std::max(beginPhase(round.share) / kPlayers, 4.0), totals_.runs, round.reach);
        for (const RunSet& set : sets_) {
            const std::int64_t runs = allotter.take(set);
            if (runs == 0 || stop_.stop_requested())
                continue;
            const RunSetup setup(game_, set.values, limitFor(set.runs));
            std::vector<Seed> seeds;
            for (std::size_t corner = 0; corner < kCorners.size(); ++corner) {
                if (corner == 0 || (corner == 2 && !sharesSeeds))
                    seeds = freshSeeds(runs);
                Dials dials = fit.dials;
                for (const auto dial : kDials)
                    dials.*dial += reach.*dial * kCorners[corner].*dial;
                const std::vector<RunSample> bots = play(setup, dials, seeds);
                trials[corner].pooled.add(set.runs, bots);
                trials[corner].byPreset.try_emplace(set.preset, causes_).first->second.add(set.runs, bots);
            }
        }

        std::vector<Plane> planes;
        for (std::size_t corner = 0; corner < kCorners.size(); ++corner) {
            const std::vector<double> figures = figuresOf(trials[corner], fit);
            planes.resize(figures.size());
            for (std::size_t index = 0; index < figures.size(); ++index) {
                const double part = figures[index] / kPlayers;
                planes[index].middle += part;
                for (const auto dial : kDials)
                    planes[index].slopes.*dial += part * kCorners[corner].*dial / round.reach;
            }
        }
        return planes;
    }

    std::vector<Agreement> check(const Dials& dials) {
        constexpr double kFewestForACurve = 40;
        struct Played {
            std::string name;
            std::vector<RunSample> runs;
        };
        std::map<std::string, std::vector<RunSample>> byName;
        for (const RunSet& set : sets_)
            std::ranges::copy(set.runs, std::back_inserter(byName[set.preset]));
        std::vector<Played> presets;
        for (auto& [name, runs] : byName)
            if (!runs.empty())
                presets.push_back({name, std::move(runs)});
        std::ranges::stable_sort(presets, std::greater(), [](const Played& one) { return one.runs.size(); });
        presets.resize(std::min(presets.size(), Fit::kMostPresets));

        const double perRecordedRun = beginPhase(kCheckShare) / static_cast<double>(totals_.runs);
        std::vector<Agreement> agreements;
        for (const Played& preset : presets) {
            const double wanted = perRecordedRun * static_cast<double>(preset.runs.size());
            Allotter allotter(std::max(wanted, kFewestForACurve), std::ssize(preset.runs), 0.5);
            const GameTime limit = limitFor(preset.runs);
            std::vector<RunSample> bots;
            for (const RunSet& set : sets_) {
                const std::int64_t runs = set.preset == preset.name ? allotter.take(set) : 0;
                if (runs > 0 && !stop_.stop_requested())
                    std::ranges::copy(play(RunSetup(game_, set.values, limit), dials, freshSeeds(runs)),
                                      std::back_inserter(bots));
            }
            if (!stop_.stop_requested())
                agreements.emplace_back(preset.name, preset.runs, bots);
        }
        return agreements;
    }

    /// Returns how many runs that share of the effort buys, going by how long the last phase's were.
    double beginPhase(double share) {
        if (phase_.played > 0)
            secondsPerRun_ = phase_.seconds / phase_.played;
        const double runs = std::min(effort_.runs, effort_.gameSeconds / std::max(secondsPerRun_, 1.0));
        phase_ = {.start = phase_.start + phase_.share, .share = share, .planned = share * runs};
        return phase_.planned;
    }

    std::vector<Seed> freshSeeds(std::int64_t count) {
        std::vector<Seed> seeds(count);
        std::ranges::generate(seeds, [this] { return nextSeed_++; });
        return seeds;
    }

    std::vector<RunSample> play(const RunSetup& setup, const Dials& dials, std::span<const Seed> seeds) {
        const Bot bot{{}, dials.player()};
        const std::vector<Outcome>& endings = game_.info().endings;
        std::vector<RunSample> runs;
        const auto deliver = [&](const RunRecord& record) {
            const RunResult& result = record.result;
            const auto ending = std::ranges::find(endings, result.outcome, &Outcome::name);
            runs.push_back({.duration = toSeconds(result.duration),
                            .score = static_cast<float>(result.score),
                            .outcome = static_cast<std::uint16_t>(ending - endings.begin()),
                            .died = result.died});
            phase_.seconds += runs.back().duration;
            ++phase_.played;
            ++botRuns_;
        };
        const auto tick = [this] {
            const double share = phase_.start + phase_.share * std::min(phase_.played / phase_.planned, 1.0);
            if (progress_)
                progress_(botRuns_, share > 0 ? std::llround(static_cast<double>(botRuns_) / share) : 0);
        };
        playBatch(runsOf(setup, bot, stop_), seeds, effort_.jobs, deliver, stop_, tick);
        return runs;
    }

    /// A round, or the check at the end.
    struct Phase {
        double start = 0;
        double share = 0;
        double planned = 0;
        double played = 0;
        double seconds = 0;
    };

    const GameDescription& game_;
    std::span<const RunSet> sets_;
    Effort effort_;
    Progress progress_;
    std::stop_token stop_;
    std::size_t causes_;
    Totals totals_;
    std::map<std::string, double> tellingDeaths_;
    Seed nextSeed_;
    double secondsPerRun_ = 0;
    std::int64_t botRuns_ = 0;
    Phase phase_;
};

} // namespace

std::optional<Fit> fit(const GameDescription& game, std::span<const RunSet> sets, const Effort& effort,
                       const Progress& progress, const std::stop_token& stop) {
    return Fitter(game, sets, effort, progress, stop).run();
}

} // namespace feelbench::calibrate
