#include "tests/bench/CommandLine.h"
#include "tests/support/Scratch.h"

namespace feelbench::bench {
namespace {

constexpr int kRuns = 100'000;

double megabytesToRecord(const std::filesystem::path& database) {
    return megabytesToRun({"simulate", "classic", "--player", "casual", "--runs", QString::number(kRuns),
                           "--db", database.c_str()},
                          database.parent_path());
}

} // namespace

void scale() {
    const test::Scratch scratch;
    const std::filesystem::path database = scratch / "runs.sqlite";
    const Stopwatch watch;
    const double peak = megabytesToRecord(database);
    report("100,000 recorded runs of the casual bot on Classic", watch.seconds(), "s");
    report("peak memory of feelbench-cli", peak, "MB", {Target::Under, 200});
    report("the same, resuming with every run stored", megabytesToRecord(database), "MB",
           {Target::Under, 200});
    report("database", static_cast<double>(std::filesystem::file_size(database)) / kRuns, "bytes a run",
           {Target::Under, 1000});
}

} // namespace feelbench::bench
