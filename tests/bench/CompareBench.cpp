#include "app/gui/results/ResultsPanel.h"
#include "app/gui/results/RunsTab.h"
#include "tests/bench/Bench.h"
#include "tests/gui/Workbench.h"
#include "tests/support/Scratch.h"

#include <QProcess>
#include <QScrollBar>

#include <fmt/format.h>

#include <fstream>

namespace feelbench::bench {
namespace {

/// Made-up runs of two presets on the same seeds, with times on the game's 20 ms steps.
void fill(const std::filesystem::path& file, int runs) {
    std::filesystem::create_directories(file.parent_path());
    Database database(file, Database::Access::Write);
    int series = 0;
    for (const Preset& preset : shippedPresets(builtInGames())) {
        if (preset.name != "Arcade" && preset.name != "Classic")
            continue;
        ++series;
        database.sql().exec(fmt::format(R"sql(
            INSERT INTO series VALUES ({0}, 'tunnel', {1}, '{2}', '{3}', 'casual', '', 300);
            WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds WHERE seed < {4}),
            times AS (SELECT seed, min(300, round(-3000 * {0} * ln((seed * seed * 48271 % 999983 + 1) / 999984.0)) / 50) AS t FROM seeds)
            INSERT INTO run (series, seed, startedAt, outcome, died, duration, score, distance, angle, speed, edited, hadInput, fingerprint)
            SELECT {0}, seed, 1.7e12 + seed, iif(t = 300, 'timeLimit', iif(seed % 3, 'obstacle', 'gateFrame')), t < 300, t,
                   round(t / 4), 19 * t, seed * 0.37 - 360 * floor(seed * 0.37 / 360) - 180, 19 + seed % 97 / 30.0, 0, 1, random()
            FROM times)sql",
                                        series, preset.game->info().rulesVersion, preset.name,
                                        preset.values.revision(), runs / 2));
    }
}

/// The longest that the GUI thread has kept a quick timer waiting.
class StallWatch {
public:
    StallWatch() {
        timer_.callOnTimeout([this] { longest_ = std::max(longest_, std::exchange(since_, {}).seconds()); });
        timer_.start(2);
    }

    double milliseconds() const { return 1000 * longest_; }

private:
    QTimer timer_;
    Stopwatch since_;
    double longest_ = 0;
};

template <class Sender, class Signal>
void waitFor(Sender& sender, Signal signal) {
    QEventLoop loop;
    QObject::connect(&sender, signal, &loop, &QEventLoop::quit);
    loop.exec();
}

double secondsToAnswer(Database& database, const RunQuery& query) {
    std::vector<double> times;
    for (int round = 0; round < 5; ++round) {
        const Stopwatch watch;
        buildOverview(database, query, {}, RevisionFigure::MedianSurvival);
        times.push_back(watch.seconds());
    }
    return percentile(times, 0.5);
}

/// A window on so many runs, with the game paused.
struct FullWindow : test::Workbench {
    explicit FullWindow(int runs) : Workbench(builtInGames(), "classic") {
        fill(workspace().database(), runs);
        window().player().setPaused(true);
        window().documents().select(*window().documents().find("Arcade"));
        window().player().setPaused(true);
        find<ResultsPanel>().showPlayer("casual");
        QTest::qWait(2500);
    }

    /// From choosing the player to the painted charts. Nothing is cached between times but the file.
    double secondsToCompare() {
        std::vector<double> times;
        for (int round = 0; round < 5; ++round) {
            find<ResultsPanel>().showPlayer("human");
            waitFor(find<CompareTab>(), &CompareTab::overviewShown);
            const Stopwatch watch;
            find<ResultsPanel>().showPlayer("casual");
            waitFor(find<CompareTab>(), &CompareTab::overviewShown);
            QApplication::processEvents();
            times.push_back(watch.seconds());
        }
        return percentile(times, 0.5);
    }

    double secondsOfWork() const {
        Database database(workspace().database(), Database::Access::Read);
        const RunQuery query{
            builtInGames().front(), {{"Classic", {}, {}}, {"Arcade", {}, {}}}, {.player = "casual"}};
        return secondsToAnswer(database, query);
    }
};

/// For survfit and survdiff alone, with the rows already in memory.
double secondsInR(const Workspace& workspace) {
    const std::filesystem::path rows = workspace.folder / "rows.csv";
    {
        Database database(workspace.database(), Database::Access::Read);
        SQLite::Statement query(database.sql(), "SELECT preset || ',' || duration || ',' || died FROM runs");
        for (std::ofstream out(rows); query.executeStep();)
            out << query.getColumn(0).getText() << '\n';
    }
    QProcess r;
    r.start("Rscript",
            {"-e",
             "library(survival); d <- read.csv(commandArgs(TRUE)[1], FALSE); f <- Surv(V2, V3) ~ V1;"
             "cat(system.time({survfit(f, d); survdiff(f, d)})[[3]])",
             rows.c_str()});
    if (!r.waitForFinished(-1) || r.exitCode() != 0)
        throw std::runtime_error("R's survival package did not run");
    return r.readAllStandardOutput().toDouble();
}

/// Made-up presets of 200 runs each, which take turns as a log's do.
double secondsForPresets(int presets) {
    const test::Scratch folder;
    Database database(folder / "runs.sqlite", Database::Access::Write);
    database.sql().exec(fmt::format(R"sql(
        WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {0})
        INSERT INTO series SELECT n, 'tunnel', 0, 'P' || n, '', 'imported', '', 0 FROM numbers;
        WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 200 * {0})
        INSERT INTO run (series, uuid, outcome, died, duration, edited)
        SELECT 1 + n % {0}, n, 'obstacle', 1, -30 * ln((n * n * 48271 % 999983 + 1) / 999984.0), 0 FROM numbers)sql",
                                    presets));
    RunQuery query{builtInGames().front()};
    for (int preset = 1; preset <= presets; ++preset)
        query.subjects.push_back({fmt::format("P{}", preset), {}, {}});
    return secondsToAnswer(database, query);
}

} // namespace

void comparing() {
    const double forATenth = FullWindow(100'000).secondsOfWork();
    FullWindow full(1'000'000);
    double shown = 0;
    {
        const StallWatch stalls;
        shown = full.secondsToCompare();
        report("a million runs, from the question to the charts", shown, "s", {Target::Under, 1});
        full.find<ResultsPanel>().showRuns();
        auto& table = full.find<RunsTab>();
        waitFor(table, &RunsTab::listed);
        table.sortByColumn(static_cast<int>(RunColumn::Duration), Qt::AscendingOrder);
        waitFor(table, &RunsTab::listed);
        for (int page = 1; page <= 20; ++page) {
            table.verticalScrollBar()->setValue(table.verticalScrollBar()->maximum() / 20 * page);
            QTest::qWait(30);
        }
        report("longest stall, with sorting and scrolling the table", stalls.milliseconds(), "ms",
               {Target::Under, 100});
    }
    report("peak memory of the whole window", peakMegabytes(QApplication::applicationPid()), "MB",
           {Target::Under, 500});
    report("work for a million runs over that for 100,000", full.secondsOfWork() / forATenth, "×",
           {Target::Under, 11});
    report("work for 500 presets over that for 50", secondsForPresets(500) / secondsForPresets(50), "×",
           {Target::Under, 15});
    report("R's survfit and survdiff over the time to the charts", secondsInR(full.workspace()) / shown, "×",
           {Target::AtLeast, 1});
}

} // namespace feelbench::bench
