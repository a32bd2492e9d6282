#pragma once

#include "simcore/base/Localised.h"
#include "simcore/run/Simulation.h"

namespace feelbench {

class Player;
class Presenter;
struct HumanLimits;

namespace unity {
class Dialect;
}

/// One way for a run to end.
struct Outcome {
    std::string name; ///< As stored: "gateFrame".
    std::string label;
    bool died = true; ///< If not, statistics treat the run as censored.
};

/// Outcomes that every game has.
inline const Outcome kTimeLimit{"timeLimit", translatable("Time limit"), false};
inline const Outcome kQuit{"quit", translatable("Quit"), false};

/// How charts and tables show one coordinate of a Place.
struct PlaceAxis {
    std::string label;
    std::string unit;
    std::optional<Range> range; ///< Without one, it fits the data.
};

/// Things that each run counts by kind, such as the faces that dice show.
struct TallyInfo {
    std::string name; ///< Its field in `simulate`'s JSON.
    std::string label;
    std::vector<std::string> kinds; ///< In a fair game they are equally likely.
};

struct GameInfo {
    std::string id;
    std::string title;
    int rulesVersion = 1; ///< Goes up whenever the same values, seed and input give another run.
    std::vector<Outcome> endings;
    std::string controls; ///< A one-line hint.
    PlaceAxis distance;
    PlaceAxis angle;

    /// What the length of a run means here: "time to settle". In English, for `localised`.
    std::string duration = translatable("survival");
    std::vector<std::string> metrics{"medianSurvival", "meanScore"}; ///< Those that matter, the most first.
    std::optional<TallyInfo> tally{};
    bool waitsForEachRun = false; ///< A person's next run starts on a key, and never by itself.

    /// The game's endings, and then those that every game has.
    std::vector<Outcome> outcomes() const;

    /// The outcome's label, or `name` itself for one that this game does not have.
    std::string labelOf(std::string_view outcomeName) const;
};

/// All that the workbench knows about a game.
class Game {
public:
    virtual ~Game() = default;

    virtual const GameInfo& info() const = 0;
    virtual const Schema& schema() const = 0;

    /// `horizon` is how much of a run is worth preparing in advance. It never changes a result.
    virtual std::shared_ptr<const Stage> prepare(const Values& values, GameTime horizon) const = 0;

    virtual std::unique_ptr<Presenter> makePresenter(const Values& values) const = 0;

    /// A human-like player for the run with that seed.
    virtual std::unique_ptr<Player> makeBot(const HumanLimits& limits, Seed seed) const = 0;

    /// What it takes to read and write this game's Unity projects, beyond `Param::unityFields`.
    virtual const unity::Dialect* unityDialect() const { return nullptr; }
};

} // namespace feelbench
