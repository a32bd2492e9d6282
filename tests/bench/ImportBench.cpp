#include "tests/bench/CommandLine.h"
#include "tests/support/Scratch.h"

#include <sys/resource.h>

#include <random>

namespace feelbench::bench {
namespace {

/// Made-up runs with five columns that are no fields. One of them differs on each run.
void writeLog(const std::filesystem::path& file, int runs) {
    std::mt19937 random(1);
    std::exponential_distribution duration(1.0 / 40);
    std::string log = "person,preset,duration,died,platform,country,build,cohort,coins\n";
    for (int run = 0; run < runs; ++run) {
        const auto person = random() % 50'000;
        log += fmt::format("u{},{},{:.2f},1,{},C{},1.4.{},{},{}\n", person, "AB"[person % 2],
                           duration(random), person % 3 == 0 ? "desktop" : "phone", person % 11,
                           run / 400'000, person % 7 < 3 ? "new" : "returning", random());
    }
    test::writeBytes(file, log);
}

double processorSecondsOfChildren() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto seconds = [](const timeval& time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

double processorSecondsToRun(const QString& line, const test::Scratch& folder) {
    const double before = processorSecondsOfChildren();
    megabytesToRun(line.split(u' '), folder.path());
    return processorSecondsOfChildren() - before;
}

} // namespace

void importing() {
    const test::Scratch folder;
    writeLog(folder / "large.csv", 1'000'000);
    writeLog(folder / "small.csv", 100'000);

    const double plain =
        processorSecondsToRun("import-runs large.csv --db plain.sqlite --drop platform --drop country "
                              "--drop build --drop cohort --drop coins",
                              folder);
    const double tagged = processorSecondsToRun("import-runs large.csv --db large.sqlite", folder);
    report("importing a million runs with five tags each", tagged, "s of CPU");
    report("against the same with its tags dropped", tagged / plain, "times", {Target::Under, 1.5});

    // Ten times over, so that both figures span as much of the machine's moods.
    processorSecondsToRun("import-runs small.csv --db small.sqlite", folder);
    double small = 0;
    for (int time = 0; time < 10; ++time)
        small +=
            processorSecondsToRun(QStringLiteral("merge small.sqlite --db %1.sqlite").arg(time), folder) / 10;
    const double large = processorSecondsToRun("merge large.sqlite --db merged.sqlite", folder);
    report("merging those million runs", large, "s of CPU");
    report("against merging 100,000", large / small, "times", {Target::Under, 15});
}

} // namespace feelbench::bench
