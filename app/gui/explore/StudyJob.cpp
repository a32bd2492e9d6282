#include "app/gui/explore/StudyJob.h"

#include "widgets/Convert.h"

namespace feelbench {

StudyJob::StudyJob(StudySnapshot start) {
    thread_.reset(QThread::create([this, start = std::move(start)] {
        QString failure;
        try {
            work(*start);
        } catch (const std::exception& error) {
            failure = asSentence(error.what());
        }
        post([this, failure] { emit finished(failure); });
    }));
    thread_->start();
}

StudyJob::~StudyJob() {
    cancel();
    thread_->wait();
}

void StudyJob::work(Study study) {
    constexpr double kShortestPause = 0.25;
    Stopwatch sinceShown;
    double pause = 0;
    const auto show = [&] {
        const Stopwatch copying;
        post([this, snapshot = std::make_shared<const Study>(study)] { emit grew(snapshot); });
        pause = std::max(kShortestPause, 50 * copying.seconds()); // a large study is shown less often
        sinceShown = {};
    };
    const auto report = [&](std::int64_t done, std::int64_t total) {
        post([this, done, total] { emit progressed(done, total); });
        if (sinceShown.seconds() >= pause)
            show();
    };

    if (auto* sweep = std::get_if<Sweep>(&study)) {
        std::filesystem::create_directories(sweep->batch().database->parent_path());
        sweep->play(report, stop_.get_token());
    } else {
        std::get<Survey>(study).play(report, stop_.get_token());
    }
    show();
}

} // namespace feelbench
