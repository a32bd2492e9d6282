#pragma once

#include "app/core/link/Launch.h"
#include "presets/Preset.h"
#include "telemetry/Series.h"

#include <functional>
#include <mutex>

namespace feelbench::link {

class RunningGame;

/// A bot's run, to be shown at a person's pace.
struct BotRun {
    Values values;
    Bot bot;
    Seed seed = 0;
    GameTime timeLimit{};
    std::optional<int> version{}; ///< Of the build that it must be played on.
};

/// A game that a person plays or watches while its preset is edited. Each way to play blocks until the game
/// ends or is stopped, and throws Fault.
class LivePlay {
public:
    /// These are called on the thread that plays.
    struct Events {
        std::function<void(std::uint64_t window)> connected;
        std::function<void(PlayedRun)> ended; ///< A person's run, yet without its UUID.
    };

    explicit LivePlay(Preset preset) : wanted_(std::move(preset)) {}

    /// From any thread, with a preset of the same game.
    void retune(Preset preset);

    void play(const Launch& launch, const Events& events, const std::stop_token& stop);
    /// Waits for a game that is started from its editor, and leaves word in its project of where to connect.
    void awaitEditor(const std::filesystem::path& project, const Events& events, const std::stop_token& stop);
    /// Empty after a stop, or if the person closes the game.
    std::optional<RunResult> watch(const Launch& launch, const BotRun& run, const Events& events,
                                   const std::stop_token& stop);

private:
    class Conversation;

    std::optional<Preset> takeNews(bool evenIfOld);

    std::mutex mutex_;
    Preset wanted_;
    bool isNews_ = false;
};

} // namespace feelbench::link
