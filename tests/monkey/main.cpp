// feelbench-monkey [SECONDS [SEED]] drives the real window at random, on a workspace of its own. It fails on
// a crash or a hang, or if anything that the window has written cannot be read again.

#include "app/gui/MainWindow.h"
#include "simcore/files/Files.h"
#include "tests/monkey/Monkey.h"
#include "widgets/Theme.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QDialog>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTimer>

#include <atomic>
#include <thread>

namespace feelbench::test {
namespace {

using namespace std::chrono_literals;

/// Aborts, for a debugger to see where, if the GUI thread stops answering.
class Watchdog {
public:
    void feed() {
        longestStall_ = std::max(longestStall_, sinceFed_.isValid() ? sinceFed_.elapsed() : 0);
        sinceFed_.start();
        hungrySeconds_ = 0;
    }

    /// The time until it is next fed is no stall, because no window is on show.
    void excuse() { sinceFed_.invalidate(); }

    qint64 longestStallMs() const { return longestStall_; }

private:
    static constexpr int kHangSeconds = 30;

    QElapsedTimer sinceFed_;
    qint64 longestStall_ = 0;
    std::atomic<int> hungrySeconds_ = 0;
    std::jthread thread_{[this](const std::stop_token& stop) {
        for (; !stop.stop_requested(); std::this_thread::sleep_for(1s))
            if (++hungrySeconds_ > kHangSeconds)
                qFatal("the window has not answered for %d s", kHangSeconds);
    }};
};

void closeForemost(QWidget& window) {
    for (QWidget* each : {QApplication::activePopupWidget(), QApplication::activeModalWidget(), &window}) {
        if (each != nullptr) {
            each->close();
            return;
        }
    }
}

void checkReadable(MainWindow& window) {
    for (const DocumentManager* documents : {&window.documents(), &window.bots()})
        if (!documents->problems().empty())
            throw std::runtime_error(documents->problems().front());
    if (const auto file = window.workspace().database(); std::filesystem::exists(file))
        Database(file, Database::Access::Read).checkIntact();
}

void drive(std::chrono::seconds duration, unsigned seed, const QDir& sandbox) {
    const Workspace workspace{pathFromText(sandbox.filePath("workspace").toStdString())};
    const QDeadlineTimer end(duration);
    Monkey monkey(seed, sandbox);
    Watchdog watchdog;
    int acts = 0;
    int starts = 0;

    for (; !end.hasExpired(); ++starts) {
        MainWindow window(workspace);
        checkReadable(window);
        window.show();
        window.watchBot();
        // Each act is booked before the last one runs, which may wait in a dialog.
        std::function<void()> next = [&] {
            QTimer::singleShot(30ms, &window, next);
            watchdog.feed();
            if (end.hasExpired())
                closeForemost(window);
            else if (++acts; window.isVisible())
                monkey.act();
        };
        QTimer::singleShot(0, &window, next);
        QApplication::exec();
        watchdog.excuse();
    }
    MainWindow last(workspace);
    checkReadable(last);
    fmt::print("Seed {}: {} acts and {} starts in {} s. The longest stall was {} ms.\n", seed, acts, starts,
               duration.count(), watchdog.longestStallMs());
}

} // namespace
} // namespace feelbench::test

int main(int argc, char** argv) try {
    const QTemporaryDir sandbox;
    for (const char* folder : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(folder, sandbox.path().toUtf8());
    qputenv("PATH", ""); // so that "Show the workspace folder" finds nothing to start
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QDir::setCurrent(sandbox.path());
    feelbench::applyTheme();

    const QStringList arguments = QApplication::arguments();
    feelbench::test::drive(std::chrono::seconds(arguments.value(1, "600").toInt()),
                           arguments.value(2, "1").toUInt(), QDir(sandbox.path()));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
