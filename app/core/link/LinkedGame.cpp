#include "app/core/link/LinkedGame.h"

#include "app/core/link/Fault.h"
#include "app/core/link/RunningGame.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

namespace feelbench::link {
namespace {

/// Is counted for as long as it lives.
class Presence {
public:
    explicit Presence(std::atomic<int>& count) : count_(count) { ++count_; }
    Presence(const Presence&) = delete;
    Presence& operator=(const Presence&) = delete;
    ~Presence() { --count_; }

private:
    std::atomic<int>& count_;
};

} // namespace

LinkedGame::LinkedGame(const AddedGame& game, Workspace workspace)
    : game_(game), workspace_(std::move(workspace)) {}

LinkedGame::~LinkedGame() = default;

Launch LinkedGame::launch() const {
    const GameFile& file = game_.file();
    std::optional<Launch> known = rememberedLaunch(workspace_, file);
    if (!options_.command.empty()) {
        const auto project = rememberedProject(ProjectKey::ofGame(workspace_, file.id));
        const Launch here{
            {}, project.value_or(std::filesystem::current_path()), project.has_value(), file.engine};
        known = known.value_or(here);
        known->command = options_.command;
    }
    if (!known)
        throw InputError(localised("this computer does not know how to start {}. Add it again, with add-game "
                                   "--command or from its folder, or give --command for one use",
                                   file.title));
    return *known;
}

std::optional<bool> LinkedGame::repeats() const {
    const std::scoped_lock lock(mutex_);
    return build_.repeats;
}

bool LinkedGame::hasPlayer(const Bot& bot) const {
    return std::ranges::count(game_.file().players, playerNameOf(bot)) > 0;
}

LinkedGame::Copy LinkedGame::startCopy(const std::stop_token& stop) const {
    Copy copy = RunningGame::start(launch(), Mode::Batch, stop);
    if (copy && !copy->hello().problems.empty())
        throw InputError(localised("{}: {}", game_.info().title, joined(copy->hello().problems, "; ")));
    return copy;
}

std::optional<int> LinkedGame::prepare(const std::stop_token& stop) const {
    if (const std::scoped_lock lock(mutex_); !idle_.empty() || playing_ > 0) {
        lastUse_ = std::chrono::steady_clock::now();
        return build_.version;
    }
    Copy copy = startCopy(stop);
    if (!copy)
        return std::nullopt;
    const int version = copy->version();
    if (const std::scoped_lock lock(mutex_); build_.version != version)
        build_ = {version};
    keep(std::move(copy));
    return version;
}

LinkedGame::Copy LinkedGame::borrowCopy(const std::stop_token& stop) const {
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        Copy copy = std::move(idle_.back());
        idle_.pop_back();
        return copy;
    }
    Copy copy = startCopy(stop);
    if (const std::scoped_lock lock(mutex_); copy && copy->version() != build_.version)
        throw Fault(localised("{} has changed since these runs began, so they have stopped. Start them again",
                              game_.info().title));
    return copy;
}

void LinkedGame::keep(Copy copy) const {
    const std::scoped_lock lock(mutex_);
    if (copy->version() != build_.version)
        return;
    idle_.push_back(std::move(copy));
    lastUse_ = std::chrono::steady_clock::now();
    if (!janitor_.joinable())
        janitor_ = std::jthread(std::bind_front(&LinkedGame::dismissIdleCopies, this));
}

/// So that the next batch plays the game as it is then.
void LinkedGame::dismissIdleCopies(const std::stop_token& stop) const {
    constexpr std::chrono::seconds kLongestIdle(4);
    while (!stop.stop_requested()) {
        std::vector<Copy> dismissed; // they end after the lock is released
        std::unique_lock lock(mutex_);
        neverSignalled_.wait_for(lock, stop, std::chrono::seconds(1), [] { return false; });
        if (playing_ == 0 && std::chrono::steady_clock::now() > lastUse_ + kLongestIdle)
            dismissed.swap(idle_);
    }
}

/// A game may be as slow as real time, until it has shown that it is quicker.
std::chrono::duration<double> LinkedGame::patienceFor(GameTime timeLimit) const {
    constexpr double kGrace = 20; // s
    constexpr double kSlowdown = 100;
    const std::scoped_lock lock(mutex_);
    const double pace = build_.gameSeconds > 0 ? build_.realSeconds / build_.gameSeconds : 1;
    const double usual = kGrace + toSeconds(timeLimit) * std::max(2 * pace, std::min(1.0, kSlowdown * pace));
    return std::chrono::duration<double>(options_.timeout > 0 ? options_.timeout : usual);
}

std::optional<RunResult> LinkedGame::playWithRetry(const Values& values, Seed seed, const Bot& bot,
                                                   GameTime timeLimit, const std::stop_token& stop) const {
    for (bool isRetry = false;; isRetry = true) {
        Copy copy = borrowCopy(stop);
        if (!copy)
            return std::nullopt;
        try {
            const auto start = std::chrono::steady_clock::now();
            std::optional<RunResult> result =
                copy->play(values, game_, seed, bot, timeLimit, patienceFor(timeLimit), stop);
            if (!result)
                return std::nullopt;
            keep(std::move(copy));
            const std::scoped_lock lock(mutex_);
            build_.gameSeconds += toSeconds(result->duration);
            build_.realSeconds +=
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            return result;
        } catch (const Departure& crash) {
            if (isRetry)
                throw Fault(
                    localised("a run crashed twice, and is not counted. {}", std::string(crash.what())));
            if (options_.warn)
                options_.warn(
                    localised("a run crashed, and is tried once more. {}", std::string(crash.what())));
        }
    }
}

bool LinkedGame::isTrialDue(const Bot& bot) const {
    constexpr int kTrials = 3;
    const std::scoped_lock lock(mutex_);
    int& tried = build_.seedsTried[playerNameOf(bot)];
    if (build_.repeats == false || tried == kTrials)
        return false;
    ++tried;
    return true;
}

void LinkedGame::noteTrial(bool wasRepeated) const {
    const std::scoped_lock lock(mutex_);
    if (build_.repeats == false)
        return;
    build_.repeats = wasRepeated;
    if (!wasRepeated && options_.warn)
        options_.warn(localised("{} does not repeat itself: the same seed gave another run. Its runs are not "
                                "paired, and cannot be watched again",
                                game_.info().title));
}

std::optional<RunResult> LinkedGame::play(const Values& values, Seed seed, const Bot& bot, GameTime timeLimit,
                                          const std::stop_token& stop) const {
    const Presence presence(playing_);
    std::optional<RunResult> result = playWithRetry(values, seed, bot, timeLimit, stop);
    if (result && isTrialDue(bot)) {
        const std::optional<RunResult> again = playWithRetry(values, seed, bot, timeLimit, stop);
        if (!again)
            return std::nullopt;
        noteTrial(again->fingerprint == result->fingerprint);
    }
    if (result && repeats() == false)
        result->fingerprint = RunResult::kUnrepeatable;
    return result;
}

} // namespace feelbench::link
