#include "telemetry/Database.h"

#include "simcore/base/Parallel.h"
#include "simcore/run/Replay.h"
#include "telemetry/Merge.h"
#include "telemetry/Queries.h"
#include "telemetry/Renames.h"
#include "telemetry/RunWriter.h"
#include "telemetry/Samples.h"
#include "tests/support/Scratch.h"
#include "tests/support/Tunnel.h"

using namespace feelbench;
using namespace feelbench::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

constexpr auto kLeapDayNoon = std::chrono::sys_days(2024y / 2 / 29) + 12h + 7ms;

PlayedRun botRun(Seed seed, const std::string& preset = "Mine", const Changes& changes = {}) {
    const RunSetup setup(tunnel::game(), tunnelValues(kNoItems + changes), 2s);
    WeavingPlayer player(seed);
    return {std::make_shared<const Series>(Series::of(setup, preset, "weaver")),
            Run(setup, seed).finish(player), kLeapDayNoon};
}

/// Someone steers for three seconds, changes the speed on the way, and quits.
PlayedRun humanRun(const std::string& uuid, const Values& values = tunnelValues(kNoItems)) {
    const RunSetup setup(tunnel::game(), values);
    Run run(setup, 7);
    for (int step = 0; step < 150; ++step) {
        if (step == 60)
            run.edit(values.with(Changes{"movement.speed=12.3"}));
        run.step(weaving(7, step));
    }
    run.quit();
    return {std::make_shared<const Series>(Series::of(setup, "Mine", "human")), run.record(), kLeapDayNoon,
            uuid, "Ada"};
}

int store(const fs::path& file, const std::vector<PlayedRun>& runs) {
    Database database(file, Database::Access::Write);
    return storeRuns(database, runs);
}

/// Asks as another program would. The answer is printed as the sqlite3 shell prints it, on one line.
std::string ask(const fs::path& file, const std::string& sql) {
    const SQLite::Database database(file.string());
    SQLite::Statement query(database, sql);
    std::vector<std::string> cells;
    while (query.executeStep())
        for (int column = 0; column < query.getColumnCount(); ++column)
            cells.push_back(query.getColumn(column).getString());
    return fmt::format("{}", fmt::join(cells, "|"));
}

void tell(const fs::path& file, const std::string& sql) {
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
}

} // namespace

class DatabaseTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> scratch_;
    fs::path file_;

    void verifyRefusedAndUntouched(const std::string& cause) {
        const std::string before = bytesOf(file_);
        VERIFY_CONTAINS(refusalOf([this] { store(file_, {botRun(1)}); }), "runs.sqlite: " + cause);
        QVERIFY(bytesOf(file_) == before);
    }

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        file_ = *scratch_ / "runs.sqlite";
    }

    void theRunsViewHasTheDocumentedColumns() {
        const PlayedRun run = humanRun("a");
        store(file_, {run});
        QCOMPARE(ask(file_,
                     "SELECT id, game, seed, startedAt, preset, player, person, outcome, died, duration, "
                     "score, edited FROM runs")
                     .c_str(),
                 "1|tunnel|7|2024-02-29T12:00:00.007Z|Mine|human|Ada|quit|0|3.0|0|1");
        QCOMPARE(ask(file_, "SELECT rulesVersion, revision FROM runs"),
                 fmt::format("{}|{}", tunnel::game().info().rulesVersion, run.record.values->revision()));
        const Place& place = run.record.result.place;
        QCOMPARE(
            ask(file_,
                fmt::format(
                    "SELECT abs(distance - ({})) + abs(angle - ({})) + abs(speed - ({})) < 1e-9 FROM runs",
                    place.distance, place.angle, place.speed)),
            "1");
    }

    void aRunReadsBackExactly() {
        const PlayedRun run =
            humanRun("a", tunnelValues(kNoItems + Changes{"car.drag=0.12345679", "view.fogDistance=77.7"}));
        QVERIFY(run.record.inputs.hasInput() && !run.record.edits.empty());
        store(file_, {botRun(1), run});

        Database database(file_, Database::Access::Read);
        const StoredRun stored = loadRun(database, 2, builtInGames());
        QVERIFY(stored.series == *run.series);
        QVERIFY(*stored.record.values == *run.record.values);
        QVERIFY(stored.record.inputs == run.record.inputs);
        QVERIFY(stored.record.edits == run.record.edits);
        QVERIFY(stored.record.result == run.record.result);
        QVERIFY(stored.record.seed == 7 && !stored.record.timeLimit);
        QVERIFY(loadRun(database, 1, builtInGames()).record.timeLimit == 2s);
        QCOMPARE(ask(file_, "SELECT value FROM runValues WHERE run = 2 AND key = 'view.fogDistance'"),
                 "77.7");
    }

    void aMissingOrDamagedRunIsNamed() {
        store(file_, {botRun(1)});
        tell(file_, "UPDATE input SET log = x'ff'");
        Database database(file_, Database::Access::Read);
        VERIFY_CONTAINS(refusalOf([&] { loadRun(database, 1, builtInGames()); }), "run 1 cannot be replayed");
        VERIFY_CONTAINS(refusalOf([&] { loadRun(database, 2, builtInGames()); }), "there is no run 2");
    }

    void aRunIsStoredOnce() {
        QCOMPARE(store(file_, {botRun(1), botRun(1), humanRun("a")}), 2);
        QCOMPARE(store(file_, {botRun(1), humanRun("a"), botRun(1, "Mine", {"view.fogDistance=77"})}), 0);
        QCOMPARE(
            store(file_, {botRun(2), humanRun("b"), botRun(1, "Other"), botRun(1, "Mine", {"car.mass=900"})}),
            4);
        QCOMPARE(ask(file_, "SELECT count(*) FROM runs"), "6");
    }

    void theWindowsQueriesListSortAndSample() {
        store(file_, {botRun(5), humanRun("a"), botRun(3)});
        Database database(file_, Database::Access::Read);
        const std::vector<StoredSeries> series = listSeries(database, "tunnel");
        QVERIFY(series.size() == 2 && series[0].runs == 2 && series[1].series.player == "human");

        std::vector<std::string> outcomes{"flip"};
        const RunSample sample = readSamples(database, series, outcomes).bySeries.at(1).at(0);
        QVERIFY(sample.id == 2 && sample.duration == 3 && sample.edited && !sample.died);
        QCOMPARE(outcomes.at(sample.outcome), "quit");

        const std::vector<std::int64_t> ids = sortedRunIds(database, "tunnel", RunColumn::RunSeed, false);
        QVERIFY((ids == std::vector<std::int64_t>{3, 1, 2}));
        QVERIFY(loadRunRows(database, ids)[2][static_cast<int>(RunColumn::Player)] == SqlValue("human"));
    }

    void samplesHaveTheTagsOfTheView() {
        store(file_, {botRun(1), botRun(1, "Other")});
        // Enough for several threads, and for more sets and values than are shared.
        tell(file_, R"sql(
            WITH RECURSIVE numbers(n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM numbers WHERE n < 120000)
            INSERT INTO run (id, series, seed, outcome, died, duration, edited, tags)
            SELECT n, n % 2 + 1, n, 'flip', 1, iif(n = 4, -1, 1), 0, CASE WHEN n % 7 = 0 THEN NULL
                WHEN n % 7 = 1 THEN json_object('os', 'x') WHEN n > 119000 THEN json_object('late', 'y', 'os', 'x')
                ELSE json_object('os', 'os' || (n % 3), 'coins', '' || (n % 70001)) END FROM numbers)sql");
        Database database(file_, Database::Access::Read);
        std::vector<std::string> outcomes;
        const Samples samples = readSamples(database, listSeries(database, "tunnel"), outcomes);
        QVERIFY(std::isnan(samples.bySeries[0][1].duration) && !samples.bySeries[0][1].died);

        QCOMPARE(samples.tags.size(), 3U);
        for (const Tag& tag : samples.tags) {
            const std::string ofTag =
                " FROM tags JOIN run ON run.id = tags.run WHERE name = '" + tag.name + "'";
            QCOMPARE(std::to_string(tag.values.size()), ask(file_, "SELECT count(DISTINCT value)" + ofTag));
            std::vector<std::string> found;
            for (const std::vector<RunSample>& series : samples.bySeries)
                for (const RunSample& run : series)
                    if (tag.valueOf(run) != Tag::kNoValue)
                        found.push_back(fmt::format("{}|{}", run.id, tag.values.at(tag.valueOf(run))));
            QVERIFY(fmt::to_string(fmt::join(found, "|")) ==
                    ask(file_, "SELECT tags.run, value" + ofTag + " ORDER BY series, tags.run"));
        }
    }

    void bestScoresAreOfPeoplesUneditedRuns() {
        store(file_,
              {botRun(1), botRun(2), botRun(3), botRun(4), botRun(1, "Other"), botRun(1, "Bots only")});
        tell(file_,
             "UPDATE run SET score = nullif(id * 10, 40), edited = id = 3, person = iif(id = 1, 'Ada', NULL);"
             "UPDATE series SET player = 'human' WHERE id < 3");
        Database database(file_, Database::Access::Read);
        std::string found;
        for (const BestScore& best : listBestScores(database))
            found += fmt::format("{} {} {} {}|", best.game, best.preset, best.person, best.score);
        QCOMPARE(found, "tunnel Other  50|tunnel Mine  20|tunnel Mine Ada 10|");
    }

    void runsFollowARenameWhateverTheNamesLookLike() {
        const std::string name = "x'); DROP TABLE run; -- 100% {é}";
        store(file_,
              {botRun(1, "Old"), botRun(2, name), botRun(1, "Old", {"car.mass=900"}), botRun(1, "Other")});
        logRename(file_, {"tunnel", "Old", name});
        logRename(file_, {"dice", "Other", "Wrong"});
        logRename(file_, {"", "weaver", name});
        store(file_, {});
        QVERIFY(!hasPendingRenames(file_));
        QCOMPARE(ask(file_, "SELECT preset FROM runs ORDER BY id"), fmt::format("{0}|{0}|{0}|Other", name));
        QCOMPARE(ask(file_, "SELECT DISTINCT player FROM runs"), name);
    }

    void aRunThatBothNamesHaveIsKeptOnce() {
        store(file_, {botRun(1, "Old"), botRun(1, "New"), botRun(2, "Old")});
        logRename(file_, {"tunnel", "Old", "New"});
        store(file_, {});
        QCOMPARE(ask(file_, "SELECT preset, seed FROM runs ORDER BY seed"), "New|1|New|2");
        QCOMPARE(ask(file_, "SELECT count(*) FROM input"), "2");
    }

    void aNameThatIsUsedAgainKeepsItsOwnRuns() {
        store(file_, {botRun(1, "A"), botRun(2, "C")});
        logRename(file_, {"tunnel", "A", "B"});
        logRename(file_, {"tunnel", "C", "A"});
        PlayedRun begunAfter = botRun(3, "A");
        begunAfter.startedAt = std::chrono::system_clock::now() + 1s;
        store(file_, {begunAfter, botRun(4, "A"), botRun(5, "C")});
        QCOMPARE(ask(file_, "SELECT preset FROM runs ORDER BY seed"), "B|A|A|B|A");
    }

    void aRenameThatWasKilledAfterItsCommitDoesNoHarm() {
        store(file_, {botRun(1, "Old")});
        logRename(file_, {"tunnel", "Old", "New"});
        tell(file_, "UPDATE series SET preset = 'New'");
        store(file_, {botRun(2, "Old")});
        QCOMPARE(ask(file_, "SELECT preset FROM runs"), "New|New");
    }

    void anEmptyFileIsANewDatabaseThatReadingLeavesEmpty() {
        writeBytes(file_, "");
        Database reader(file_, Database::Access::Read);
        QVERIFY(listSeries(reader, "tunnel").empty());
        QCOMPARE(fs::file_size(file_), 0U);
        QCOMPARE(store(file_, {botRun(1)}), 1);
    }

    void aTextFileIsLeftAsItWas() {
        writeBytes(file_, "preset,duration\n");
        verifyRefusedAndUntouched("this is not a SQLite database");
    }

    void anotherProgramsDatabaseIsLeftAsItWas() {
        tell(file_, "CREATE TABLE runs (miles)");
        verifyRefusedAndUntouched("this is another program's database");
    }

    void aNewerDatabaseIsLeftAsItWas() {
        store(file_, {});
        tell(file_, "PRAGMA user_version = 99");
        verifyRefusedAndUntouched("a newer Feelbench");
    }

    void aTruncatedDatabaseIsLeftAsItWas() {
        store(file_, {botRun(2)});
        fs::resize_file(file_, fs::file_size(file_) / 2);
        verifyRefusedAndUntouched("the database is damaged");
    }

    void severalWritersCanStartOnOneNewFile() {
        const auto storeOne = [this](std::size_t seed, const std::stop_token&) {
            return std::optional(store(file_, {botRun(static_cast<Seed>(seed))}));
        };
        mapInParallel(4, storeOne, [](int added) { QCOMPARE(added, 1); }, {.threads = 4});
        QCOMPARE(ask(file_, "SELECT count(*) FROM runs"), "4");
    }

    void mergingBringsWholeRunsOnceAndLeavesTheSourcesAlone() {
        PlayedRun watched = botRun(7);
        watched.uuid = "watched";
        const std::vector sources{*scratch_ / "a.sqlite", *scratch_ / "b.sqlite", *scratch_ / "empty.sqlite",
                                  file_};
        store(file_, {botRun(1, "Other", kDrifty), botRun(2)});
        store(sources[0], {humanRun("ada"), botRun(2), botRun(7)});
        store(sources[1], {watched, humanRun("ada")});
        writeBytes(sources[2], "");
        const auto sourceBytes = [&] {
            return bytesOf(sources[0]) + bytesOf(sources[1]) + bytesOf(sources[2]);
        };
        const std::string before = sourceBytes();

        const MergeCounts counts = mergeDatabases(file_, sources);
        QCOMPARE(counts.added, 3);
        QCOMPARE(counts.skipped, 2);
        QCOMPARE(mergeDatabases(file_, sources).added, 0);
        QVERIFY(sourceBytes() == before);

        const std::string ada =
            "SELECT seed, startedAt, preset, revision, player, person, outcome, died, duration, "
            "score, distance, angle, speed, edited, hadInput FROM runs WHERE uuid = 'ada'";
        QCOMPARE(ask(file_, ada), ask(sources[0], ada));
        Database database(file_, Database::Access::Read);
        const auto ids = sortedRunIds(database, "tunnel", RunColumn::Id, false);
        QCOMPARE(std::ssize(ids), 5);
        for (const std::int64_t id : ids)
            QVERIFY(Replay(loadRun(database, id, builtInGames()).record).matches());
    }

    void aBadSourceIsRefusedBeforeAnythingIsMerged() {
        store(*scratch_ / "good.sqlite", {botRun(1)});
        const std::string good = bytesOf(*scratch_ / "good.sqlite");
        writeBytes(*scratch_ / "text", std::string(200, 'x'));
        writeBytes(*scratch_ / "torn", good.substr(0, good.size() - 8192) + std::string(8192, 'x'));
        tell(*scratch_ / "foreign", "CREATE TABLE recipe (name)");
        const std::map<std::string, std::string> causes{{"missing", "missing: there is no such file"},
                                                        {"text", "text: this is not a SQLite database"},
                                                        {"torn", "torn: the database is damaged"},
                                                        {"foreign", "foreign: this is another program's"}};
        for (const auto& [name, cause] : causes) {
            const std::vector sources{*scratch_ / "good.sqlite", *scratch_ / name};
            VERIFY_CONTAINS(refusalOf([&] { mergeDatabases(file_, sources); }), cause);
        }
        QVERIFY(!fs::exists(file_) && !fs::exists(*scratch_ / "missing"));
    }
};

QTEST_APPLESS_MAIN(DatabaseTest)
#include "DatabaseTest.moc"

#include <fmt/ranges.h>
