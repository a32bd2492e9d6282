#include "app/gui/batch/BatchJob.h"

#include "widgets/Convert.h"

#include <QElapsedTimer>

namespace feelbench {

BatchJob::BatchJob(std::vector<BatchRequest> requests) : requests_(std::move(requests)) {
    thread_.reset(QThread::create([this] {
        try {
            work();
        } catch (const std::exception& error) {
            emit failed(toQt(error.what()));
        }
    }));
    connect(thread_.get(), &QThread::finished, this, &BatchJob::finished);
}

BatchJob::~BatchJob() {
    cancel();
    thread_->wait();
}

void BatchJob::work() {
    const std::int64_t runs = requests_.front().runs;
    const std::int64_t total = runs * std::ssize(requests_);
    std::int64_t doneBefore = 0;
    std::int64_t storedAlready = 0; // these take no time, so they must not flatter the estimate
    std::int64_t reported = 0;
    QElapsedTimer clock;
    clock.start();
    std::error_code saidWhenOpening;
    std::filesystem::create_directories(requests_.front().database->parent_path(), saidWhenOpening);

    // The presets take turns, so that their charts fill together and a cancelled batch is still a fair one.
    const std::int64_t turn = std::clamp<std::int64_t>(runs / 20, 100, 2000);
    for (std::int64_t first = 0; first < runs; first += turn) {
        for (BatchRequest part : requests_) {
            if (stop_.stop_requested())
                return;
            part.firstSeed += first;
            part.runs = std::min(turn, runs - first);
            bool isFirstReport = true;
            const auto report = [&](std::int64_t doneInPart, std::int64_t) {
                storedAlready += std::exchange(isFirstReport, false) ? doneInPart : 0;
                const std::int64_t done = doneBefore + doneInPart;
                if (std::exchange(reported, done) == done)
                    return;
                const auto played = static_cast<double>(done - storedAlready);
                const double seconds = static_cast<double>(clock.elapsed()) / 1000;
                emit progressed(done, total,
                                played > 0 ? seconds / played * static_cast<double>(total - done) : -1);
            };
            simulate(part, {report, [this] { emit stored(); }}, stop_.get_token());
            doneBefore += part.runs;
        }
    }
}

} // namespace feelbench
