#pragma once

#include "app/core/project/LinkGame.h"
#include "app/gui/link/LiveGame.h"
#include "tests/gui/Workbench.h"
#include "tests/support/Scratch.h"

#include <QLabel>

namespace feelbench::test {

/// The window, on the game of moody.py. Whenever its pace is set, that reports an edited run and a plain one.
struct LinkedBench {
    Scratch project;
    Workbench bench;

    explicit LinkedBench(const std::string& mood) {
        qputenv("XDG_CONFIG_HOME", (project / "settings").c_str());
        const link::Launch launch{"python3 '" FEELBENCH_SOURCE_DIR "/tests/link/moody.py' " + mood,
                                  project.path(), true};
        const link::Hello hello = greet(launch);
        const GameAdded added = addGame(draftOfHello(hello, launch, bench.workspace(), {}),
                                        {true, true, true}, bench.workspace());
        saveLink(bench.workspace(), added.game, hello, launch);
        bench.open(added.preset);
    }

    LiveGame& live() { return bench.find<LiveGame>(); }
    QString text() { return bench.find<QLabel>("liveText").text(); }

    void play() {
        bench.find<QAction>("play").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(text().contains("is running"), 60'000);
        QTest::qWait(50); // for its first values
    }
};

} // namespace feelbench::test
