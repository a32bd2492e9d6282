#pragma once

#include "app/cli/PresetArguments.h"
#include "app/core/batch/Simulate.h"

namespace feelbench::cli {

/// What the commands that play batches have in common. Each declares the parts that it takes.
struct BatchArguments : CommonArguments {
    PresetArguments preset;
    std::string player = "casual";
    std::int64_t runs = 100;
    Seed seed = 1;
    double maxSeconds = BatchRequest::kUsualSeconds;
    int jobs = 1;
    Shard shard;
    std::string database;

    BatchRequest request() const;
};

/// --player.
void declareBot(Command& command, BatchArguments& arguments);

/// --runs, --seed, --max-time and --jobs. `runsHelp` says what the runs are counted for.
void declareRuns(Command& command, BatchArguments& arguments, std::string runsHelp);

/// --shard and --db.
void declareRecording(Command& command, BatchArguments& arguments);

void declareTimeLimit(Command& command, double& seconds);
void declareJobs(Command& command, int& jobs);

} // namespace feelbench::cli
