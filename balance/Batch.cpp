#include "balance/Batch.h"

#include "simcore/base/InputError.h"
#include "simcore/players/BatchSource.h"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace feelbench {
namespace {

/// Hands out run numbers to workers, and gives their results back in order. Workers can get only so far
/// ahead of the taker, which bounds memory.
class OrderedResults {
public:
    explicit OrderedResults(std::size_t total) : total_(total), slots_(std::min(total, kMostAhead)) {}

    std::optional<std::size_t> claim(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        roomMade_.wait(lock, stop,
                       [this] { return claimed_ == total_ || claimed_ < taken_ + slots_.size(); });
        if (stop.stop_requested() || claimed_ == total_)
            return std::nullopt;
        return claimed_++;
    }

    void put(std::size_t number, RunRecord record) {
        const std::scoped_lock lock(mutex_);
        slots_[number % slots_.size()] = std::move(record);
        ++finished_;
        // Waking the taker for every run would cost a core as much as a short run does.
        if (finished_ == total_ || finished_ % (kMostAhead / 4) == 0)
            resultsReady_.notify_one();
    }

    void fail(std::exception_ptr error) {
        const std::scoped_lock lock(mutex_);
        error_ = std::move(error);
    }

    /// The runs that are next in order, after a short wait for more. There may be none.
    std::vector<RunRecord> take(const std::stop_token& stop) {
        constexpr std::chrono::milliseconds kLongestWait(50);
        std::unique_lock lock(mutex_);
        const std::size_t enough = std::min(total_, taken_ + kMostAhead / 4);
        resultsReady_.wait_for(lock, stop, kLongestWait,
                               [&] { return finished_ >= enough && next().has_value(); });
        if (error_)
            std::rethrow_exception(error_);

        std::vector<RunRecord> records;
        for (; taken_ < total_ && next(); ++taken_)
            records.push_back(*std::exchange(next(), std::nullopt));
        roomMade_.notify_all();
        return records;
    }

private:
    static constexpr std::size_t kMostAhead = 1024;

    std::optional<RunRecord>& next() { return slots_[taken_ % slots_.size()]; }

    std::mutex mutex_;
    std::condition_variable_any roomMade_;
    std::condition_variable_any resultsReady_;
    std::size_t total_;
    std::size_t claimed_ = 0;
    std::size_t finished_ = 0;
    std::size_t taken_ = 0;
    std::vector<std::optional<RunRecord>> slots_;
    std::exception_ptr error_;
};

} // namespace

PlayRun runsOf(const RunSetup& setup, const Bot& bot) {
    const Abilities abilities = setup.game().abilities();
    if (!abilities.canPlayBatches())
        throw InputError(
            localised("bots cannot play {}: Feelbench has only its description", setup.game().info().title));
    if (const BatchSource* source = abilities.batches) {
        return [&setup, &bot, source](Seed seed, const std::stop_token& stop) -> std::optional<RunRecord> {
            const auto result =
                source->play(setup.values(), seed, bot, setup.timeLimit().value_or(GameTime::max()), stop);
            if (!result)
                return std::nullopt;
            RunRecord record = setup.blankRecord(seed);
            record.result = *result;
            return record;
        };
    }
    return [&setup, &bot](Seed seed, const std::stop_token& stop) {
        Run run(setup, seed);
        const std::unique_ptr<Player> player = bot.playerFor(setup.game(), seed);
        while (!run.isOver() && !stop.stop_requested())
            run.step(player->decide(run.simulation()));
        return run.isOver() ? std::optional(run.record()) : std::nullopt;
    };
}

void playBatch(const PlayRun& play, std::span<const Seed> seeds, int jobs,
               const std::function<void(RunRecord)>& deliver, const std::stop_token& stop,
               const std::function<void()>& tick) {
    OrderedResults results(seeds.size());
    const auto work = [&](const std::stop_token& dismissed) {
        try {
            while (const auto number = results.claim(dismissed))
                if (std::optional<RunRecord> record = play(seeds[*number], dismissed))
                    results.put(*number, std::move(*record));
        } catch (...) {
            results.fail(std::current_exception());
        }
    };

    std::vector<std::jthread> workers;
    while (workers.size() < std::min<std::size_t>(std::max(jobs, 1), seeds.size()))
        workers.emplace_back(work);

    bool stopped = false;
    for (std::size_t delivered = 0; delivered < seeds.size() && !stopped;) {
        stopped = stop.stop_requested();
        for (RunRecord& record : results.take(stop)) {
            deliver(std::move(record));
            ++delivered;
        }
        if (tick)
            tick();
    }
}

} // namespace feelbench
