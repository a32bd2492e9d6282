#include "app/gui/batch/BatchBar.h"
#include "app/gui/calibrate/CalibrateDialog.h"
#include "app/gui/common/Job.h"
#include "app/gui/csv/ImportDialog.h"
#include "app/gui/csv/RunFiles.h"
#include "app/gui/explore/ExploreTab.h"
#include "app/gui/fairness/FairnessTab.h"
#include "app/gui/play/PlayView.h"
#include "app/gui/playtest/PlaytestController.h"
#include "app/gui/presets/Bots.h"
#include "app/gui/results/ResultsPanel.h"
#include "app/gui/sql/SqlTab.h"
#include "app/gui/tune/TuneTab.h"
#include "app/gui/unity/ExportDialog.h"
#include "app/gui/unity/ImportReviewDialog.h"
#include "tests/gui/Workbench.h"
#include "tests/history/Dialogs.h"
#include "tests/sql/Recorded.h"
#include "tests/unity/SmallScenes.h"
#include "widgets/Convert.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeWidget>

#include <latch>
#include <thread>

using namespace feelbench;
using namespace feelbench::test;
namespace fs = std::filesystem;

namespace {

constexpr int kPatience = 120'000; // Some jobs get only the time that other tests leave.
constexpr int kBotRuns = 150;
const int kLoggedRuns = std::max(20'000, qEnvironmentVariableIntValue("FEELBENCH_LOGGED_RUNS"));

void await(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, kPatience))
        throw std::runtime_error("the job never got under way");
}

void spinUntilStopped(const Job::Link& link) {
    while (!link.stop().stop_requested())
        std::this_thread::yield();
}

/// 0 where the system does not tell.
qsizetype livingThreads() {
    QThreadPool::globalInstance()->waitForDone(0); // ends the idle ones that Qt paints with, and no others
    return QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
}

std::string logOfRuns(const char* preset) {
    std::string log = "preset,duration,died\n";
    for (int run = 0; run < kLoggedRuns; ++run)
        log += fmt::format("{},{},1\n", preset, 20 + run % 200);
    return log;
}

PlayedRun runOfAda(const Preset& preset, const std::string& uuid) {
    const RunSetup setup(*preset.game, preset.values);
    Run run(setup, 1);
    run.step({.stickX = 100});
    run.quit();
    return {std::make_shared<const Series>(Series::of(setup, preset.name, "human")), run.record(),
            std::chrono::system_clock::now(), uuid, "Ada"};
}

/// A window on a preset of one's own, with recorded runs. Each method leaves one kind of job under way.
struct Site {
    explicit Site(const fs::path& recorded) {
        fs::create_directories(bench.workspace().folder);
        fs::copy_file(recorded, database());
        Preset mine = bench.document().edited();
        mine.name = "Mine";
        bench.window().documents().add(mine);
    }

    fs::path database() const { return bench.workspace().database(); }
    QString label(const char* name) { return bench.find<QLabel>(name).text(); }

    template <class Tab>
    Tab& open() {
        bench.find<ResultsPanel>().setCurrentWidget(&bench.find<Tab>());
        return bench.find<Tab>();
    }

    static void press(QAbstractButton& button) {
        await([&] { return button.isVisible() && button.isEnabled(); });
        button.click();
    }

    void press(const char* name) {
        await([&] { return bench.window().findChild<QAbstractButton*>(name) != nullptr; });
        press(bench.find<QAbstractButton>(name));
    }

    void batch() {
        const QSignalSpy stored(&bench.find<BatchBar>(), &BatchBar::stored);
        bench.find<BatchBar>().start({{.preset = bench.document().edited(),
                                       .runs = BatchRequest::kMaxRuns,
                                       .maxSeconds = 2,
                                       .jobs = 2,
                                       .bot = humanLikeBots()[0]}});
        await([&] { return !stored.empty(); });
    }

    void forecast() {
        bench.find<QAction>("forecastSwitch").setChecked(true);
        QTest::qWait(50);
    }

    void compare() {
        bench.find<ResultsPanel>().showPlayer(std::string(csv::kImportedPlayer));
        QTest::qWait(130); // just past the time for which a question settles
    }

    void explore(int kind) {
        open<ExploreTab>();
        bench.find<QComboBox>("exploreKind").setCurrentIndex(kind);
        bench.find<QSpinBox>("exploreRuns").setValue(100'000);
        bench.find<QSpinBox>("exploreTimeLimit").setValue(20);
        press("exploreStart");
        await([&] { return label("exploreStatus").startsWith("Played"); });
    }

    void sweep() { explore(0); }
    void sensitivity() { explore(1); }

    void tune() {
        const auto& tab = open<TuneTab>();
        tab.findChild<QTreeWidget*>()->topLevelItem(2)->setCheckState(0, Qt::Checked);
        press("startTuning");
        await([&] { return tab.findChild<QProgressBar*>()->value() > 0; });
    }

    void fairness() {
        bench.find<ResultsPanel>().showRevisions({bench.window().documents().find("Brutal")->saved()});
        bench.find<ResultsPanel>().showPlayer("novice");
        open<FairnessTab>();
        press("searchDeaths");
        await([&] { return label("fairnessNotes").startsWith("Searched"); });
    }

    void endlessQuery() {
        auto& tab = open<SqlTab>();
        tab.findChild<QPlainTextEdit*>()->setPlainText(toQt(kEndlessQuery + "count(*) FROM run, n"));
        tab.actions().front()->trigger();
        QTest::qWait(30);
        QCOMPARE(tab.findChild<QLabel*>("status")->text(), "Running…");
    }

    void calibration() {
        auto* dialog = new CalibrateDialog(database(), bench.window().documents(), bench.window().bots(),
                                           &bench.window());
        dialog->show();
        press("fit");
        await([&] { return dialog->findChild<QProgressBar*>()->value() > 0; });
    }

    void csvImport() {
        writeBytes(inputs / "more.csv", logOfRuns("More"));
        auto* dialog = new ImportDialog(bench.workspace(), {inputs / "more.csv"}, "", &bench.window());
        dialog->show();
        press(*dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok));
        QTest::qWait(30);
    }

    void csvExport() {
        onNext<QProgressDialog>([](QProgressDialog&) {});
        QTimer reader; // in case it is done before it can be cancelled
        reader.callOnTimeout([] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                box->accept();
        });
        reader.start(20);
        exportRunsTo(outputs / "runs.csv", &bench.window(), database());
    }

    void report() {
        compare();
        await([&] { return !label("verdict").startsWith("There are no runs"); });
        bench.find<CompareTab>().saveReportTo(outputs / "report.html");
    }

    void unityImport() {
        publishedScene().saveIn(inputs, "Game");
        (new ImportReviewDialog(inputs.path(), builtInGames(), bench.window().documents(), &bench.window()))
            ->show();
    }

    void unityExport() {
        (new ExportDialog(bench.window().documents(), toQt(textOf(outputs / "Balance")), &bench.window()))
            ->show();
        press("exportNow");
    }

    void playtest() {
        const Preset other = bench.window().documents().find("Brutal")->saved();
        new playtest::PlaytestController(
            bench.window().playView(),
            {"b3a4c6de-52f1-4c0b-9a77-0d1e2f3a4b5c", "Quit", {bench.document().edited(), other}, 2, 2},
            database(), bench.workspace());
        bench.find<QLineEdit>("playtestPerson").setText("script");
        press("startPlaytest");
        await([&] {
            play(1);
            return bench.window().findChild<QPushButton*>("startRounds") != nullptr;
        });
        press("startRounds");
        play(3.5); // the countdown, and a quarter of the round
    }

    /// As another program would, until the connection goes.
    Database lock() const {
        Database other(database(), Database::Access::Write);
        other.sql().exec("BEGIN EXCLUSIVE");
        return other;
    }

    void play(double seconds) {
        QTest::keyClick(&bench.window(), Qt::Key_Left);
        for (int frame = 0; frame < seconds * 20; ++frame)
            bench.window().player().advance(0.05);
    }

    Scratch inputs;
    Scratch outputs;
    Workbench bench;
};

using Start = void (Site::*)();

const std::map<QString, Start> kJobsOfTheWindow{
    {"batch", &Site::batch},       {"forecast", &Site::forecast},          {"compare", &Site::compare},
    {"sweep", &Site::sweep},       {"sensitivity", &Site::sensitivity},    {"tune", &Site::tune},
    {"fairness", &Site::fairness}, {"endless query", &Site::endlessQuery}, {"report", &Site::report}};

const std::map<QString, Start> kJobsOfDialogs{
    {"calibration", &Site::calibration},  {"CSV import", &Site::csvImport},
    {"CSV export", &Site::csvExport},     {"Unity import", &Site::unityImport},
    {"Unity export", &Site::unityExport}, {"playtest", &Site::playtest}};

/// Whatever was written is whole, and whatever was not has left no trace.
void verifyFiles(const Site& site) {
    for (const auto& entry : fs::directory_iterator(site.bench.workspace().folder))
        if (entry.path().extension() == ".sqlite")
            QCOMPARE(ask(entry.path(), "PRAGMA integrity_check"), "ok");
    const int imported = ask(site.database(), "SELECT count(*) FROM runs WHERE preset = 'More'").toInt();
    QVERIFY(imported == 0 || imported == kLoggedRuns);

    for (const auto& entry : fs::directory_iterator(site.outputs.path())) {
        const fs::path& file = entry.path();
        if (file.filename() == "runs.csv") {
            QCOMPARE(std::ranges::count(bytesOf(file), '\n'), 1 + kBotRuns + kLoggedRuns);
        } else if (file.filename() == "report.html") {
            VERIFY_CONTAINS(bytesOf(file), "</html>");
        } else {
            QCOMPARE(textOf(file.filename()), "Balance");
            const Preset mine{&tunnel::game(), "Mine", tunnelValues()};
            for (const unity::ExportFile& planned : unity::planExport({{mine}, file}).files)
                QVERIFY(planned.state != unity::ExportFile::State::New && !planned.needsPermission());
        }
    }
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    qsizetype threadsAtRest_ = 0;

    void quit(Site& site) const {
        QElapsedTimer clock;
        clock.start();
        site.bench.close();
        qInfo("closed in %lld ms", clock.elapsed());
        QTRY_VERIFY(livingThreads() <= threadsAtRest_);
        verifyFiles(site);
    }

    static void addRows(const std::map<QString, Start>& jobs) {
        for (const auto& [name, start] : jobs)
            QTest::newRow(qPrintable(name)) << name;
    }

private slots:
    void initTestCase() {
        Workbench bench(builtInGames(), "brutal");
        simulate({.preset = bench.document().edited(),
                  .runs = kBotRuns,
                  .database = scratch_ / "recorded",
                  .bot = humanLikeBots()[0]});
        writeBytes(scratch_ / "log.csv", logOfRuns("Classic"));
        csv::importRuns(scratch_ / "recorded", scratch_ / "log.csv", {});
        bench.close();
        QTest::qWait(50); // a thread that has been joined is listed a moment longer
        threadsAtRest_ = livingThreads();
    }

    void aStoppedJobStillReportsAndAFailureIsASentence() {
        Job job;
        const QSignalSpy busy(&job, &Job::busyChanged);
        Attempt<int> heard;
        const auto hear = [&heard](const Attempt<int>& attempt) { heard = attempt; };
        job.start(
            [](Job::Link& link) {
                spinUntilStopped(link);
                return 7;
            },
            hear);
        job.stop();
        QTRY_VERIFY(heard.value == 7);
        QVERIFY(heard.wasStopped);
        QCOMPARE(busy, (QList<QVariantList>{{true}, {false}}));

        job.start([](Job::Link&) -> int { throw InputError("it broke"); }, hear);
        QTRY_COMPARE(heard.problem, "It broke.");
        QVERIFY(!heard.value && !heard.wasStopped);
    }

    void nothingIsHeardOfWorkThatWasReplaced() {
        Job job;
        const QSignalSpy progress(&job, &Job::progressed);
        QStringList heard;
        std::latch hasSpoken(1);
        const auto hear = [&heard](const Attempt<QString>& attempt) { heard << *attempt.value; };
        job.start(
            [&](Job::Link& link) {
                link.post([&heard] { heard << "news"; });
                link.progress()(1, 2);
                hasSpoken.count_down();
                spinUntilStopped(link);
                return QString("first");
            },
            hear);
        hasSpoken.wait();
        job.start([](Job::Link&) { return QString("second"); }, hear);
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(heard, QStringList{"second"});
        QVERIFY(progress.empty());
    }

    void destroyingAJobWaitsForItsWork() {
        bool hasEnded = false;
        Job().start(
            [&hasEnded](Job::Link& link) {
                spinUntilStopped(link);
                return hasEnded = true;
            },
            [](const Attempt<bool>&) { QFAIL("it was heard of"); });
        QVERIFY(hasEnded);
        QApplication::processEvents();
    }

    void queuedWorkIsDoneInOrder() {
        Job job;
        const QSignalSpy busy(&job, &Job::busyChanged);
        QList<int> heard;
        for (const int number : {1, 2, 3})
            job.enqueue([number](Job::Link&) { return number; },
                        [&heard](const Attempt<int>& attempt) { heard << *attempt.value; });
        QVERIFY(job.finishWithin(std::chrono::milliseconds(kPatience)));
        QCOMPARE(heard, (QList{1, 2, 3}));
        QCOMPARE(busy, (QList<QVariantList>{{true}, {false}}));
    }

    void theStoreReportsAFailureAndRetriesUntilNothingIsLost() {
        const Scratch scratch;
        const fs::path folder = scratch / "workspace";
        writeBytes(folder, "a file where the folder should be");
        const Preset preset = shippedPresets(builtInGames()).front();
        {
            RunStore store(folder / "runs.sqlite");
            QSignalSpy failed(&store, &RunStore::recordingFailed);
            QSignalSpy recorded(&store, &RunStore::recorded);
            store.record(runOfAda(preset, "a"));
            QVERIFY(failed.wait(kPatience));
            fs::remove(folder);
            QVERIFY(recorded.wait(kPatience));
            store.record(runOfAda(preset, "b"));
            store.record(runOfAda(preset, "c"));
        }
        QCOMPARE(ask(folder / "runs.sqlite",
                     "SELECT group_concat(uuid, '') FROM (SELECT uuid FROM runs ORDER BY id)"),
                 "abc");
    }

    void theForecastYieldsToRequestedWork_data() {
        QTest::addColumn<QString>("job");
        addRows({{"batch", {}}, {"sweep", {}}, {"sensitivity", {}}, {"tune", {}}, {"fairness", {}}});
    }

    void theForecastYieldsToRequestedWork() {
        QFETCH(QString, job);
        Site site(scratch_ / "recorded");
        bool hasYielded = false;
        const QObject listener;
        connect(&Workload::instance(), &Workload::changed, &listener,
                [&] { hasYielded |= Workload::instance().hasRequestedWork(); });
        (site.*kJobsOfTheWindow.at(job))();
        QVERIFY(hasYielded);
        site.bench.close();
        QVERIFY(!Workload::instance().hasRequestedWork());
    }

    void renamingInMidBatchSplitsNoRuns() {
        Site site(scratch_ / "recorded");
        MainWindow& window = site.bench.window();
        window.bots().saveAs("Careful");
        const QSignalSpy stored(&site.bench.find<BatchBar>(), &BatchBar::stored);
        site.bench.find<BatchBar>().start({{.preset = site.bench.document().edited(),
                                            .runs = BatchRequest::kMaxRuns,
                                            .maxSeconds = 2,
                                            .bot = botOf(window.bots().current())}});
        await([&] { return !stored.empty(); });
        window.documents().rename("Ours");
        window.bots().rename("Wary");
        const qsizetype before = stored.size();
        await([&] { return stored.size() > before + 1; });
        site.bench.close();
        QCOMPARE(ask(site.database(), "SELECT group_concat(DISTINCT preset || ' ' || player) FROM runs "
                                      "WHERE timeLimit = 2"),
                 "Ours Wary");
    }

    void aRenameOutlivesAWindowThatNeverGotTheLock() {
        Site site(scratch_ / "recorded");
        site.bench.window().store().record(runOfAda(site.bench.document().edited(), "a"));
        QVERIFY(site.bench.window().store().finishChangesWithin(std::chrono::milliseconds(kPatience)));
        {
            const Database lock = site.lock();
            site.bench.window().documents().rename("Ours");
            onNext<QProgressDialog>([](QProgressDialog& dialog) { dialog.cancel(); });
            site.bench.close();
        }
        const std::string presetOfAda = "SELECT preset FROM runs WHERE person = 'Ada'";
        QCOMPARE(ask(site.database(), presetOfAda), "Mine");
        site.bench.open();
        site.bench.close();
        QCOMPARE(ask(site.database(), presetOfAda), "Ours");
    }

    void closingSaysThatItWaitsForTheLockAndLosesNoRun() {
        Site site(scratch_ / "recorded");
        std::optional<Database> lock = site.lock();
        site.bench.window().store().record(runOfAda(site.bench.document().edited(), "a"));
        QString said;
        onNext<QProgressDialog>([&said](QProgressDialog& dialog) {
            dialog.cancel();
            answerNext(said, "Cancel");
        });
        QVERIFY(!site.bench.window().close());
        QVERIFY2(said.contains("1 run that you played could not be saved"), qPrintable(said));

        lock.reset();
        site.bench.close();
        QCOMPARE(ask(site.database(), "SELECT count(*) FROM runs WHERE person = 'Ada'"), "1");
    }

    void quittingInMidJob_data() {
        QTest::addColumn<QString>("job");
        addRows(kJobsOfTheWindow);
        addRows(kJobsOfDialogs);
    }

    void quittingInMidJob() {
        QFETCH(QString, job);
        Site site(scratch_ / "recorded");
        (site.*(kJobsOfDialogs.contains(job) ? kJobsOfDialogs : kJobsOfTheWindow).at(job))();
        quit(site);
        if (job == "playtest")
            QCOMPARE(ask(site.database(), "SELECT count(*) FROM runs WHERE person = 'script'"), "1");
    }

    void changingPresetAndGameInMidJob_data() {
        QTest::addColumn<QString>("job");
        addRows(kJobsOfTheWindow);
    }

    void changingPresetAndGameInMidJob() {
        QFETCH(QString, job);
        Site site(scratch_ / "recorded");
        (site.*kJobsOfTheWindow.at(job))();
        DocumentManager& documents = site.bench.window().documents();
        documents.select(*documents.find("Drifty"));
        QTest::qWait(20);
        documents.select(*documents.find("Mine"));
        documents.remove();
        QTest::qWait(20);
        QCOMPARE(site.bench.find<QPushButton>("startTuning").text(), "Tune");

        documents.select(*documents.find("Stack"));
        QTest::qWait(20);
        QVERIFY(!site.label("exploreStatus").startsWith("Played"));
        const auto& results = site.bench.find<ResultsPanel>();
        QVERIFY(!results.isTabVisible(results.indexOf(&site.bench.find<FairnessTab>())));
        QVERIFY(!site.label("fairnessNotes").startsWith("Searched"));
        quit(site);
    }
};

QTEST_MAIN(JobsTest)
#include "JobsTest.moc"
