#include "app/gui/rewind/LateStart.h"

#include "simcore/players/RunUp.h"

#include <QThreadPool>

namespace feelbench {

LateStart::LateStart(GameTime time, const RunSetup& setup, Seed seed)
    : task_(std::make_shared<std::packaged_task<SeekableRun()>>(
          [time, setup, seed] { return SeekableRun(setup, runUpTo(time, setup, seed)); })),
      tape_(task_->get_future()) {
    // A drag asks for many. Those that are dropped before their turn are never played.
    QThreadPool::globalInstance()->start([wanted = std::weak_ptr(task_)] {
        if (const auto task = wanted.lock())
            (*task)();
    });
}

bool LateStart::isReady() const {
    return tape_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace feelbench
