#pragma once

#include "simcore/base/WorkMeter.h"
#include "simcore/games/tunnel/Workload.h"
#include "simcore/players/Bot.h"
#include "simcore/run/Events.h"
#include "simcore/run/Feel.h"
#include "simcore/run/Replay.h"
#include "simcore/run/SimulationSource.h"
#include "simcore/run/WhatIf.h"
#include "tests/simcore/Footing.h"
#include "tests/support/AnyValues.h"

#include <fmt/format.h>

#include <numeric>
#include <set>
#include <utility>

namespace feelbench::test {

/// What a number of extreme runs came to, and the most that any one moment of them took.
struct Totals {
    int runs = 0;
    int edits = 0;
    int refusals = 0;
    int frames = 0;
    std::int64_t steps = 0;
    std::int64_t workInAStep = 0;
    std::int64_t workInALook = 0; ///< A bot's decision, or a frame.
    std::int64_t instances = 0;
    std::int64_t vertices = 0;
};

/// One run at random values, with all that can watch a run in the window, and edits on the way.
class ExtremeRun {
public:
    struct Failure : std::runtime_error {
        using std::runtime_error::runtime_error;
    };

    /// `pinned` are "KEY=VALUE" for what is not left to chance.
    ExtremeRun(const GameDescription& game, std::vector<std::string> pinned, Seed seed, Totals& totals)
        : game_(game), pinned_(std::move(pinned)), draw_(Draw(seed).at(game.schema().size())),
          totals_(totals),
          tape_(RunSetup(game, valuesFrom(Values(game.schema()), draw_.at(Purpose::Values))), seed),
          presenter_(simulationOf(game).makePresenter(run().values())),
          probe_(feelOf(game).makeProbe(run().values(), run().simulation())) {
        const auto* source = dynamic_cast<const EventSource*>(&game);
        watcher_ = source != nullptr ? source->makeEventWatcher() : std::make_unique<NoEvents>();
        if (draw_.at(Purpose::Player).oneIn(2))
            bot_ = simulationOf(game).makeBot(
                readLimits(anyPlayableValues(Values(playerSchema()), draw_.at(Purpose::Limits))), seed);
        presenter_->cutTo(run().simulation());
        watcher_->cutTo(run().simulation());
    }

    /// Throws Failure at the first thing that is wrong.
    void play(int mostSteps) {
        // The costliest values are seen to be bounded within a few steps, and would take all the time.
        constexpr std::int64_t kMostWork = 30'000'000;
        const WorkMeter meter;
        const bool isEdited = draw_.at(Purpose::Edits).oneIn(2);
        while (!run().isOver() && run().steps() < mostSteps && meter.spent() < kMostWork) {
            const Draw now = draw_.at(Purpose::Step).at(run().steps());
            if (isEdited && now.at(Purpose::Edits).oneIn(120))
                edit(now.at(Purpose::Values));
            step();
            if (now.at(Purpose::Frame).oneIn(150))
                present(now);
        }
        present(draw_.at(Purpose::Frame).at(0));
        present(draw_.at(Purpose::Frame).at(1));
        finish();
    }

private:
    enum class Purpose { Values, Player, Limits, Edits, Step, Input, Frame, Figures };

    struct NoEvents final : EventWatcher {
        void cutTo(const Simulation&) override {}
        void observe(const Simulation&, GameTime, std::vector<RunEvent>&) override {}
    };

    static constexpr std::int64_t kMostInALook = 30'000'000;
    static constexpr std::int64_t kMostInstances = 160'000;
    static constexpr std::int64_t kMostVertices = 2'500'000;

    const Run& run() const { return tape_.run(); }

    Values valuesFrom(const Values& base, Draw draw) const {
        return anyPlayableValues(base, draw, &totals_.refusals).with(pinned_);
    }

    void require(bool holds, std::string_view what) const {
        if (!holds)
            throw Failure(fmt::format("{}, at step {} of seed {}, with {}", what, run().steps(),
                                      run().record().seed, describeChanges(run().values())));
    }

    void requireAtMost(std::int64_t amount, std::int64_t limit, std::int64_t& peak,
                       std::string_view what) const {
        peak = std::max(peak, amount);
        if (amount > limit)
            require(false, fmt::format("{} {}", amount, what));
    }

    static float sumOf(const Float3& point) { return point.x + point.y + point.z; }
    static double sumOf(const Place& place) { return place.distance + place.angle + place.speed; }

    void edit(Draw draw) {
        if (!ghost_)
            ghost_.emplace(run());
        const Values values = valuesFrom(run().values(), draw);
        tape_.edit(values);
        presenter_->retune(values, run().simulation());
        probe_->retune(values, run().simulation());
        watcher_->cutTo(run().simulation());
        ++totals_.edits;
        if (draw.oneIn(4))
            present(draw); // as when paused
    }

    void step() {
        const WorkMeter deciding;
        const Input input = bot_ ? bot_->decide(run().simulation())
                                 : anyInput(draw_.at(Purpose::Input).at(run().steps() / 23));
        requireAtMost(deciding.spent(), kMostInALook, totals_.workInALook, "units of work to decide");

        const std::unique_ptr<Simulation> twin = run().simulation().clone();
        const WorkMeter stepping;
        const StepResult result = twin->step(input);
        requireAtMost(stepping.spent(), tunnel::Workload::kMostInAStep, totals_.workInAStep,
                      "units of work to step");
        require(std::isfinite(std::reduce(result.pose.begin(), result.pose.end())), "a pose is not finite");

        tape_.append(input);
        const Simulation& simulation = run().simulation();
        require(std::isfinite(sumOf(simulation.place())), "a place is not finite");
        require(hasFooting(simulation), "something is through the ground");

        presenter_->observe(simulation);
        const Readings readings = probe_->read(simulation, input);
        require(std::isfinite(std::reduce(readings.begin(), readings.end())), "a trace is not finite");
        std::vector<RunEvent> events;
        watcher_->observe(simulation, run().time(), events);
        for (const RunEvent& event : events)
            require(std::isfinite(sumOf(event.place) + event.magnitude.value_or(0)),
                    "an event is not finite");
        ++totals_.steps;
    }

    void present(Draw draw) {
        const auto elapsed =
            static_cast<float>(toSeconds(run().time() - std::exchange(shown_, run().time())));
        const Moment moment{.blend = draw.at(10).uniform(),
                            .elapsed = run().isOver() ? std::max(elapsed, 0.1f) : elapsed,
                            .runSeconds = toSeconds(run().time()),
                            .showRules = draw.at(11).oneIn(3),
                            .reduceMotion = draw.at(12).oneIn(5),
                            .paused = elapsed == 0,
                            .realElapsed = draw.at(13).between(0, 0.25f),
                            .orbit = draw.at(14).normal(),
                            .zoom = 10 * draw.at(15).normal()};
        scene_.clear();
        const WorkMeter meter;
        presenter_->present(run().simulation(), moment, scene_);
        requireAtMost(meter.spent(), kMostInALook, totals_.workInALook, "units of work to draw");
        if (draw.at(16).oneIn(4))
            presenter_->presentTrail(run().simulation(),
                                     trailAhead(tape_, 20 * run().simulation().fixedStep()), scene_);
        if (ghost_ && run().time() - ghost_->forkedAt() < 100 * ghost_->run().simulation().fixedStep()) {
            ghost_->follow(tape_);
            presenter_->presentGhost(run().simulation(), ghost_->at(run().time()), scene_);
        }
        checkScene();
        ++totals_.frames;
    }

    void checkScene() {
        const Camera& camera = scene_.camera;
        require(std::isfinite(sumOf(camera.position) + sumOf(camera.target)) &&
                    camera.position != camera.target && camera.fieldOfView > 0 && camera.fieldOfView < 180,
                "the camera is unsound");
        const Lighting& light = scene_.lighting;
        require(std::isfinite(sumOf(light.towardSun) + sumOf(light.towardShadowLight) +
                              sumOf(light.shadowCentre) + light.fogEnd),
                "the lighting is not finite");
        for (const Sound& sound : scene_.cues)
            require(sound.volume >= 0 && sound.volume <= 1, "a sound is too loud");

        std::int64_t instances = 0;
        std::int64_t vertices = 0;
        for (const DrawBatch& batch : scene_.batches) {
            instances += std::ssize(batch.instances);
            vertices += batch.instances.empty() ? 0 : std::ssize(*batch.mesh);
            require(std::isfinite(sumOf(batch)), "a mesh or an instance is not finite");
        }
        requireAtMost(instances, kMostInstances, totals_.instances, "instances");
        requireAtMost(vertices, kMostVertices, totals_.vertices, "vertices");
    }

    /// A mesh never changes, so each is read once.
    double sumOf(const DrawBatch& batch) {
        double sum = 0;
        for (const Instance& instance : batch.instances)
            for (const float number : instance.transform)
                sum += number;
        if (meshesSeen_.insert(batch.mesh).second)
            for (const Vertex& vertex : std::span(*batch.mesh))
                sum += sumOf(vertex.position) + sumOf(vertex.normal);
        return sum;
    }

    void finish() {
        if (draw_.at(Purpose::Figures).oneIn(10))
            for (const std::optional<double> figure : feelOf(game_).measureFigures(run().values()))
                require(std::isfinite(figure.value_or(0)), "a feel figure is not finite");
        tape_.quit();
        require(Replay(run().record()).matches(), "the replay differs");
        ++totals_.runs;
    }

    const GameDescription& game_;
    std::vector<std::string> pinned_;
    Draw draw_;
    Totals& totals_;
    SeekableRun tape_;
    std::unique_ptr<Presenter> presenter_;
    std::unique_ptr<TraceProbe> probe_;
    std::unique_ptr<EventWatcher> watcher_;
    std::unique_ptr<Player> bot_; ///< Without one, the input is random.
    std::optional<Ghost> ghost_;
    Scene scene_;
    GameTime shown_{};
    std::set<std::weak_ptr<const Mesh>, std::owner_less<>> meshesSeen_;
};

} // namespace feelbench::test
