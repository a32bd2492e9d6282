#pragma once

#include "app/core/link/Launch.h"
#include "presets/games/AddedGame.h"
#include "simcore/players/BatchSource.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace feelbench::link {

class RunningGame;

/// Plays a game's batches on copies of the real thing: one for each thread that asks. Copies wait a few
/// seconds for the next batch, since tuning plays many.
class LinkedGame final : public BatchSource {
public:
    /// What the command line may say, for one use.
    struct Options {
        std::string command{};
        double timeout = 0; ///< Real seconds for a run. At 0 it follows from the game's speed.
        std::function<void(const std::string&)> warn{};
    };

    LinkedGame(const AddedGame& game, Workspace workspace);
    LinkedGame(const LinkedGame&) = delete;
    LinkedGame& operator=(const LinkedGame&) = delete;
    ~LinkedGame() override;

    /// Null for any other kind of game.
    static const LinkedGame* of(const GameDescription& game) {
        return dynamic_cast<const LinkedGame*>(game.abilities().batches);
    }

    /// Before any run.
    void setOptions(Options options) const { options_ = std::move(options); }
    /// Throws InputError if this computer does not know how.
    Launch launch() const;
    /// Empty until some seeds have been played twice.
    std::optional<bool> repeats() const;

    bool hasPlayer(const Bot& bot) const override;
    std::optional<int> prepare(const std::stop_token& stop) const override;
    std::optional<RunResult> play(const Values& values, Seed seed, const Bot& bot, GameTime timeLimit,
                                  const std::stop_token& stop) const override;

private:
    using Copy = std::unique_ptr<RunningGame>;

    /// What has been learnt of one build.
    struct Build {
        int version = 0;
        std::map<std::string, int> seedsTried{}; ///< Twice, by player.
        std::optional<bool> repeats{};
        double gameSeconds = 0;
        double realSeconds = 0;
    };

    Copy startCopy(const std::stop_token& stop) const;
    Copy borrowCopy(const std::stop_token& stop) const;
    void keep(Copy copy) const;
    void dismissIdleCopies(const std::stop_token& stop) const;
    std::chrono::duration<double> patienceFor(GameTime timeLimit) const;
    std::optional<RunResult> playWithRetry(const Values& values, Seed seed, const Bot& bot,
                                           GameTime timeLimit, const std::stop_token& stop) const;
    bool isTrialDue(const Bot& bot) const;
    void noteTrial(bool wasRepeated) const;

    const AddedGame& game_;
    Workspace workspace_;
    mutable Options options_;
    mutable std::mutex mutex_;
    mutable std::condition_variable_any neverSignalled_; ///< Only a stop ends its wait early.
    mutable Build build_;
    mutable std::vector<Copy> idle_;
    mutable std::chrono::steady_clock::time_point lastUse_;
    mutable std::atomic<int> playing_ = 0;
    mutable std::jthread janitor_;
};

} // namespace feelbench::link
