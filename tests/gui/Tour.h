#pragma once

#include "app/core/batch/Simulate.h"
#include "app/gui/play/PlayMode.h"
#include "app/gui/presets/EditorTabs.h"
#include "app/gui/results/ResultsPanel.h"
#include "tests/gui/Workbench.h"
#include "tests/unity/SmallScenes.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QToolButton>

namespace feelbench::test {

/// Shows every tab, dialog and card of the window in turn. It reads no text but the "…" of whatever opens a
/// dialog, so it works in any language.
class Tour {
public:
    /// `place` is such as "dice/results 2" or "tunnel/runBatch". `window` is the main window or a dialog.
    using Visit = std::function<void(const QString& place, QWidget& window)>;

    static constexpr QSize kOnALaptop{1358, 732}; ///< What a frame leaves of 1366 × 768.

    Tour(Workbench& bench, Visit visit) : bench_(bench), visit_(std::move(visit)) {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        publishedScene().saveIn(project_, "Game");
        std::ofstream(project_ / "runs.csv") << "preset,duration,died\nA,12,1\nA,30,0\n";
        bench.window().resize(kOnALaptop);
    }

    /// Every game, each with runs and a preset of the user's own.
    void everything() {
        for (const GameDescription* game : bench_.window().games()) {
            pick(*game);
            fill();
            tabs();
            dialogs();
            cards();
        }
    }

    void pick(const GameDescription& game) {
        bench_.find<QAction>(QString::fromStdString("game." + game.info().id)).trigger();
    }

    /// Records a few runs of the current preset and of a copy, which becomes the current one.
    void fill() {
        const Preset shipped = bench_.document().edited();
        Preset own = shipped;
        own.name += " 2";
        bench_.window().documents().add(own);
        for (const Preset& preset : {shipped, own})
            simulate({.preset = preset,
                      .runs = 12,
                      .maxSeconds = 40,
                      .database = bench_.workspace().database(),
                      .bot = humanLikeBots().front()});
        QObject listener;
        bool isShown = false;
        ResultsPanel& results = *bench_.window().panels().results;
        QObject::connect(&results.compareTab(), &CompareTab::overviewShown, &listener,
                         [&] { isShown = true; });
        results.showPlayer(humanLikeBots().front().name);
        emit bench_.window().store().changed();
        QVERIFY(QTest::qWaitFor([&] { return isShown; }, kPatience));
    }

    void tabs() {
        const Panels& panels = bench_.window().panels();
        auto& filters = bench_.find<QToolButton>("filters");
        filters.toggle();
        visit("filters", bench_.window());
        filters.toggle();
        turnPages("results", *panels.results, bench_.window());
        turnPages("editors", *panels.editors, bench_.window());
    }

    /// Those that the menus open, and those that their buttons open in turn. Each is cancelled.
    void dialogs() {
        for (int menu = 0; const QAction* title : bench_.window().menuBar()->actions()) {
            for (int item = 0; QAction * action : title->menu()->actions()) {
                const QString place =
                    QStringLiteral("menu %1.%2 %3").arg(menu).arg(item++).arg(action->objectName());
                if (action->isEnabled() && action->text().contains(u'…'))
                    open(place.trimmed(), fileFor(*action), [action] { action->trigger(); });
            }
            ++menu;
        }
        bench_.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&bench_.window()));
    }

    void cards() {
        MainWindow& window = bench_.window();
        window.playMode().showStartScreen();
        visit("start screen", window);
        window.playMode().playAtOnce();
        window.playView().pause();
        visit("pause menu", window);
        window.playView().leave();
    }

private:
    static constexpr int kPatience = 60'000; // ms

    void visit(const QString& place, QWidget& window) {
        QTest::qWait(20); // for layouts
        visit_(QString::fromStdString(bench_.document().edited().game->info().id) + '/' + place, window);
    }

    void turnPages(const QString& place, QTabWidget& pages, QWidget& window) {
        for (int page = pages.count() - 1; page >= 0; --page) {
            pages.setCurrentIndex(page);
            visit(place + ' ' + QString::number(page), window);
        }
    }

    /// What to answer when the action asks for a file. With none, it is cancelled.
    std::filesystem::path fileFor(const QAction& action) const {
        if (action.objectName() == "importUnity")
            return project_.path();
        return action.objectName() == "importRuns" ? project_ / "runs.csv" : std::filesystem::path();
    }

    static QList<QDialog*> openDialogs() {
        QList<QDialog*> open;
        for (QWidget* widget : QApplication::topLevelWidgets())
            if (auto* dialog = qobject_cast<QDialog*>(widget); dialog && dialog->isVisible())
                open << dialog;
        return open;
    }

    void open(const QString& place, const std::filesystem::path& file, const std::function<void()>& opener) {
        const QList<QDialog*> before = openDialogs();
        const auto meetNewDialogs = [&] {
            for (QDialog* dialog : openDialogs())
                if (!before.contains(dialog))
                    meet(place, file, *dialog);
        };
        QTimer whileModal;
        whileModal.callOnTimeout(meetNewDialogs);
        whileModal.start(5);
        opener();
        whileModal.stop();
        meetNewDialogs();
    }

    void meet(const QString& place, const std::filesystem::path& file, QDialog& dialog) {
        if (qobject_cast<QFileDialog*>(&dialog) == nullptr) {
            explore(place, dialog);
            dialog.reject();
        } else if (file.empty()) {
            dialog.reject();
        } else {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(textOf(file)));
            dialog.accept();
        }
    }

    void explore(const QString& place, QDialog& dialog) {
        QTest::qWait(60); // some fill themselves in the background
        if (auto* pages = dialog.findChild<QTabWidget*>(); pages != nullptr && pages->isVisible())
            turnPages(place, *pages, dialog);
        else
            visit(place, dialog);
        for (int index = 0; QPushButton * button : dialog.findChildren<QPushButton*>())
            if (button->isVisible() && button->isEnabled() && button->text().contains(u'…'))
                open(place + " button " + QString::number(index++), {}, [button] { button->click(); });
    }

    Workbench& bench_;
    Visit visit_;
    Scratch project_;
};

} // namespace feelbench::test
