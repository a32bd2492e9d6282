#include "tests/bench/Bench.h"
#include "tests/support/Scratch.h"

#include <QProcess>

namespace feelbench::bench {
namespace {

constexpr int kRuns = 100'000;

/// Has the real command line record the batch, and returns its peak memory.
double megabytesToRecord(const std::filesystem::path& database) {
    QProcess program;
    program.start(FEELBENCH_CLI, {"simulate", "classic", "--player", "casual", "--runs",
                                  QString::number(kRuns), "--db", database.c_str()});
    const bool started = program.waitForStarted();
    // Polled, because the figure that a parent gets at the end includes its own memory at the fork.
    double peak = 0;
    while (started && !program.waitForFinished(2))
        peak = std::max(peak, peakMegabytes(program.processId()));
    if (!started || program.exitStatus() != QProcess::NormalExit || program.exitCode() != 0)
        throw std::runtime_error("feelbench-cli failed: " + program.readAllStandardError().toStdString());
    return peak;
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
