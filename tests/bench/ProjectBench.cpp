#include "tests/bench/CommandLine.h"
#include "tests/gui/Workbench.h"
#include "tests/projects/ManyValues.h"

#include <QScrollArea>
#include <QScrollBar>

namespace feelbench::bench {
namespace {

/// The slowest twentieth of 100 actions, each with the drawing that it leads to, in ms.
double slowestOf(const std::function<void(int)>& act) {
    std::vector<double> times;
    for (int step = 0; step < 100; ++step) {
        const Stopwatch watch;
        act(step);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QApplication::processEvents();
        times.push_back(1000 * watch.seconds());
    }
    return percentile(times, 0.95);
}

/// Scrolling, searching and dragging, in the inspector of a project with so many more karts.
std::array<double, 3> inspectorTimes(int karts) {
    const test::Scratch home;
    test::addKarts(test::KartProject(home / "Racer"), karts);
    test::Workbench bench;
    megabytesToRun({"add-game", "Racer", "--workspace", bench.workspace().folder.c_str()}, home.path());
    bench.open("Racer");
    QScrollBar& bar = *bench.inspector().findChild<QScrollArea*>()->verticalScrollBar();
    auto& search = *bench.inspector().findChild<QLineEdit*>("search");
    const std::size_t speed = bench.document().edited().values.schema().indexOf("Kart.topSpeed");
    return {slowestOf([&](int step) { bar.setValue(60 * (step % 25)); }),
            slowestOf([&](int step) { search.setText(QStringLiteral("stiffness").left(step % 10)); }),
            slowestOf([&](int step) { bench.document().setValue(speed, 10 + 0.1 * step); })};
}

} // namespace

void anyProject() {
    const test::Scratch home;
    qputenv("XDG_CONFIG_HOME", (home / "settings").c_str());
    const test::KartProject project(home / "Racer");
    test::addKarts(project, 1500);
    const Stopwatch plainly;
    const std::size_t files = project.files().size();
    const double plain = plainly.seconds();
    const Stopwatch watch;
    megabytesToRun({"add-game", "Racer", "--workspace", "w"}, home.path());
    report(fmt::format("add-game on {} files, half of them .meta", files), watch.seconds(), "s",
           {Target::Under, 3});
    report("that, over only reading their bytes", watch.seconds() / plain, "times");

    const auto few = inspectorTimes(0);
    const auto many = inspectorTimes(275);
    for (std::size_t kind = 0;
         const char* action : {"a turn of the wheel", "a letter in the search", "a step of a drag"}) {
        report(fmt::format("{}, with 5,000 parameters", action), many.at(kind), "ms");
        report("that, over the same with 83", many.at(kind) / few.at(kind), "times");
        ++kind;
    }
}

} // namespace feelbench::bench
