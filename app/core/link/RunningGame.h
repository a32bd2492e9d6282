#pragma once

#include "app/core/link/Launch.h"
#include "app/core/link/Messages.h"
#include "app/core/link/Process.h"

#include <functional>

namespace feelbench::link {

/// One copy of a game, which has said hello. Whatever it does wrong throws a Fault with the end of its log.
class RunningGame {
public:
    using Clock = std::chrono::steady_clock;

    /// Null after a stop.
    static std::unique_ptr<RunningGame> start(const Launch& launch, Mode mode, const std::stop_token& stop);

    /// One that somebody else has started, and that has come to the listener.
    RunningGame(Listener::Arrival arrival, const Launch& launch, std::unique_ptr<Process> process = {});
    RunningGame(const RunningGame&) = delete;
    RunningGame& operator=(const RunningGame&) = delete;
    ~RunningGame();

    const Hello& hello() const { return hello_; }
    /// Stands for its build, as the `rulesVersion` of its runs.
    int version() const { return version_; }
    /// Whether it ended by itself and with no error, or was not ours to watch.
    bool hasQuit();

    /// Has a bot play a run. Empty after a stop, and then the copy is of no more use.
    std::optional<RunResult> play(const Values& values, const AddedGame& game, Seed seed, const Bot& bot,
                                  GameTime timeLimit, std::chrono::duration<double> patience,
                                  const std::stop_token& stop);

    /// For a caller that holds its own conversation, within `explaining`.
    Connection& connection() { return connection_; }
    std::optional<Json> receiveWithin(std::chrono::milliseconds time);
    /// Adds to any Fault of `work` what the game was `doing`, how it ended, and the end of its log.
    void explaining(const std::string& doing, const std::function<void()>& work);

private:
    std::optional<Json> awaitAnswer(const std::string& id, std::chrono::duration<double> patience,
                                    const std::stop_token& stop);

    std::unique_ptr<Process> process_;
    Connection connection_;
    Hello hello_;
    int version_ = 0;
    std::size_t printed_ = 0; ///< Bytes, since it was last asked something.
};

} // namespace feelbench::link
