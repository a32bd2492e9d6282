#include "app/cli/BatchArguments.h"
#include "app/cli/BatchOutput.h"
#include "app/cli/Commands.h"
#include "app/cli/InterruptibleJob.h"
#include "app/core/batch/Cost.h"

namespace feelbench::cli {
namespace {

void declare(Command& command, BatchArguments& arguments) {
    declarePreset(command, arguments.preset);
    declareBot(command, arguments);
    declareRuns(command, arguments, "How many runs to play");
    declareRecording(command, arguments);
}

BatchSummary simulateUntilInterrupted(const BatchRequest& request) {
    InterruptibleJob job;
    return simulate(request, {.progressed = std::bind_front(&InterruptibleJob::report, &job)},
                    job.stopToken());
}

int run(const BatchArguments& arguments) {
    const BatchRequest request = arguments.request();

    const Stopwatch watch;
    const BatchSummary summary = simulateUntilInterrupted(request);
    const double wallSeconds = watch.seconds();

    print(arguments.json, jsonOfBatch(request, summary, wallSeconds),
          tableOfBatch(request, summary, wallSeconds));
    if (summary.runs() == request.runsInShard())
        return kDone;
    warnOfInterruption(request, summary.runs(), request.runsInShard());
    return kFailed;
}

} // namespace

Command simulateCommand() {
    return makeCommand<BatchArguments>(
        {"simulate", "Let a bot play a batch of runs",
         "Prints how long the runs lasted, their scores and how they ended. Ctrl-C prints the result so far "
         "and exits with 3. With `--db`, the same command then resumes the batch."},
        declare, run);
}

} // namespace feelbench::cli
