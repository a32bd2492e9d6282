#pragma once

#include "simcore/base/Draw.h"
#include "simcore/games/Registry.h"
#include "simcore/params/Binding.h"
#include "simcore/players/BatchSource.h"

/// Games that Feelbench cannot step or draw, as those from outside are.
namespace feelbench::test {

/// A description, and nothing else.
class DescribedGame : public GameDescription {
public:
    explicit DescribedGame(std::string id = "hopper")
        : info_{.id = std::move(id), .title = "Hopper", .endings = {{"pit", "Pit"}}, .speed = {}} {
        rules_.group("Level");
        rules_.declare(rules_.fields().gap, "level.gap", "Gap")
            .unit("m")
            .limits(1, 10)
            .help("How wide a pit is.");
    }

    const GameInfo& info() const override { return info_; }
    const Schema& schema() const override { return schema_; }

private:
    struct Rules {
        float gap = 2;
    };

    GameInfo info_;
    Schema schema_;
    Binding<Rules> rules_{schema_, Affects::Gameplay};
};

/// It plays whole runs by itself: each lasts up to 60 s over the gap.
class BatchGame final : public DescribedGame, public BatchSource {
public:
    BatchGame() : DescribedGame("linked") {}

    Abilities abilities() const override { return {.batches = this}; }

    std::optional<RunResult> play(const Values& values, Seed seed, const Bot&, GameTime timeLimit,
                                  const std::stop_token&) const override {
        const GameTime fall = toGameTime(60 * Draw(seed).uniform() / values.get("level.gap"));
        const bool died = fall < timeLimit;
        return RunResult{died ? "pit" : kTimeLimit.name, died, std::min(fall, timeLimit), 0, {}};
    }
};

inline GameList onlyDescribedGame() {
    static const DescribedGame game;
    static const std::array<const GameDescription*, 1> games{&game};
    return games;
}

inline GameList onlyBatchGame() {
    static const BatchGame game;
    static const std::array<const GameDescription*, 1> games{&game};
    return games;
}

} // namespace feelbench::test
