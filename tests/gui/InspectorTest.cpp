#include "tests/gui/Workbench.h"
#include "widgets/inspector/SliderScale.h"
#include "widgets/inspector/StepChart.h"
#include "widgets/preview/Preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

using namespace feelbench;
using test::Workbench;

namespace {

QStringList shownKeys(Workbench& bench) {
    QStringList keys;
    for (const ParamRow* row : bench.inspector().findChildren<ParamRow*>())
        if (row->isVisible())
            keys << row->objectName();
    return keys;
}

QStringList keysInUse(Workbench& bench) {
    const Values& values = bench.document().edited().values;
    QStringList keys;
    for (std::size_t index = 0; index < values.size(); ++index)
        if (values.inUse(index))
            keys << QString::fromStdString(values.schema()[index].key);
    return keys;
}

const StepTable& bands() {
    return builtInGames().front()->schema().stepTables().front();
}

QString textsIn(const QWidget& widget) {
    QStringList texts;
    for (const QLabel* label : widget.findChildren<QLabel*>())
        if (label->isVisible())
            texts << label->text();
    return texts.join(u'\n');
}

void drag(QSlider& slider, std::initializer_list<double> shares) {
    const auto at = [&slider](double share) {
        return QPoint(qRound(share * slider.width()), slider.height() / 2);
    };
    QTest::mousePress(&slider, Qt::LeftButton, {}, at(*shares.begin()));
    for (const double share : shares)
        QTest::mouseMove(&slider, at(share));
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, at(*std::prev(shares.end())));
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }

    void everyParameterHasAnEditorWhoseLabelFits() {
        Workbench bench;
        QCOMPARE(shownKeys(bench), keysInUse(bench));
        for (const ParamRow* row : bench.inspector().findChildren<ParamRow*>()) {
            const auto* label = row->findChild<QLabel*>();
            QVERIFY2(label->sizeHint().width() <= label->width(), qPrintable(label->text()));
        }
    }

    void aStepsRowsAppearWithItAndSearchFindsThemBefore() {
        Workbench bench(builtInGames(), "Hills");
        const QString start = QString::fromStdString(bands().steps[0].start);
        QVERIFY(!shownKeys(bench).contains(start));
        bench.inspector().findChild<QLineEdit*>("search")->setText(start);
        QVERIFY(shownKeys(bench).contains(start));
        bench.inspector().findChild<QLineEdit*>("search")->clear();
        bench.find<QToolButton>("addStep").click();
        QVERIFY(shownKeys(bench).contains(start));
        QVERIFY(!shownKeys(bench).contains(QString::fromStdString(bands().steps[1].start)));
    }

    void draggingAStepIsOneUndoStepAndStopsAtItsNeighbour() {
        Workbench bench(builtInGames(), "Hills");
        bench.find<QToolButton>("addStep").click();
        bench.find<QToolButton>("addStep").click();
        bench.find<QComboBox>("shownMultiplier").setCurrentIndex(1);
        const Values before = bench.document().edited().values;
        auto& chart = bench.find<StepChart>();
        QTest::mousePress(&chart, Qt::LeftButton, {}, chart.pointOf(20, 1).toPoint());
        QTest::mouseMove(&chart, chart.pointOf(30, 1.2).toPoint());
        QCOMPARE(bench.valueOf(bands().steps[0].start), 30);
        QTest::mouseMove(&chart, chart.pointOf(55, 1.5).toPoint());
        QTest::mouseRelease(&chart, Qt::LeftButton, {}, chart.pointOf(55, 1.5).toPoint());
        QCOMPARE(bench.valueOf(bands().steps[0].start), 39);
        QCOMPARE(bench.valueOf(bands().steps[0].levels[1]), 1.5);
        QCOMPARE(before.differences(bench.document().edited().values).size(), 2);
        bench.document().history().undo();
        QVERIFY(bench.document().edited().values == before);
    }

    void aStepCanBeDraggedPastTheAxesWhichThenGrow() {
        Workbench bench(builtInGames(), "Hills");
        bench.find<QToolButton>("addStep").click();
        auto& chart = bench.find<StepChart>();
        const QPoint beyond = chart.pointOf(80, 2.5).toPoint();
        QVERIFY(!chart.rect().contains(beyond));
        QTest::mousePress(&chart, Qt::LeftButton, {}, chart.pointOf(20, 1).toPoint());
        QTest::mouseMove(&chart, beyond);
        QCOMPARE(chart.pointOf(80, 2.5).toPoint(), beyond);
        QTest::mouseRelease(&chart, Qt::LeftButton, {}, beyond);
        QCOMPARE(bench.valueOf(bands().steps[0].start), 80);
        QCOMPARE(bench.valueOf(bands().steps[0].levels[0]), 2.5);
        QVERIFY(chart.rect().contains(chart.pointOf(80, 2.5).toPoint()));
    }

    void aStepAddedBetweenOthersChangesNoLevelAndCanBeRemoved() {
        Workbench bench(builtInGames(), "Hills");
        bench.find<QToolButton>("addStep").click();
        bench.find<QToolButton>("addStep").click();
        bench.type(QString::fromStdString(bands().steps[0].levels[0]), "1.5");
        const Values before = bench.document().edited().values;
        auto& chart = bench.find<StepChart>();
        QTest::mouseDClick(&chart, Qt::LeftButton, {}, chart.pointOf(30, 0.3).toPoint());
        QCOMPARE(bench.valueOf(bands().count), 3);
        QCOMPARE(bench.valueOf(bands().steps[1].start), 30);
        QCOMPARE(bench.valueOf(bands().steps[1].levels[0]), 1.5);
        QCOMPARE(bench.valueOf(bands().steps[2].start), 40);
        QTest::mouseClick(&chart, Qt::RightButton, {}, chart.pointOf(30, 1.5).toPoint());
        QVERIFY(bench.document().edited().values == before);
    }

    void theStepChartSaysWhoseHazardItDraws() {
        Workbench bench(builtInGames(), "Hills");
        const auto& caption = bench.find<QLabel>("hazardSource");
        QVERIFY(caption.text().contains("Turn the forecast on"));
        MeasuredRuns runs{"novice"};
        for (int seconds = 1; seconds <= 30; ++seconds)
            runs.played.push_back({seconds, std::chrono::seconds(seconds), nullptr, 0, true});
        bench.inspector().showRuns(runs);
        QVERIFY(caption.text().contains("novice bot") && caption.text().contains("30 runs"));
    }

    void everySliderGivesAllowedValuesInOrderFromEndToEnd() {
        for (const Param& param : builtInGames().front()->schema()) {
            if (!param.isNumber())
                continue;
            QCOMPARE(sliderValueAt(param, 0), param.slider.min);
            QCOMPARE(sliderValueAt(param, 1), param.slider.max);
            for (int position = 1; position <= 1000; ++position)
                QVERIFY2(sliderValueAt(param, position / 1000.0) >=
                             sliderValueAt(param, (position - 1) / 1000.0),
                         param.key.c_str());
        }
    }

    void oneDragIsOneUndoStep() {
        Workbench bench(builtInGames(), "classic");
        auto& slider = bench.control<QSlider>("world.perlinScale");
        drag(slider, {0.1, 0.2, 0.3, 0.4});
        const double afterFirst = bench.valueOf("world.perlinScale");
        drag(slider, {0.9, 0.95});
        QVERIFY(afterFirst < 0.6 && bench.valueOf("world.perlinScale") > 0.6);
        QCOMPARE(bench.document().history().count(), 2);

        QTest::keySequence(&bench.window(), QKeySequence::Undo);
        QCOMPARE(bench.valueOf("world.perlinScale"), afterFirst);
        QTest::keySequence(&bench.window(), QKeySequence::Undo);
        QCOMPARE(bench.control<QLineEdit>("world.perlinScale").text(), "0.6");
    }

    void anEditReachesTheGameAndHandsBackTheKeyboard() {
        Workbench bench;
        bench.type("movement.speed", "12,5 m/s");
        QCOMPARE(bench.window().player().values().get("movement.speed"), 12.5);
        QVERIFY(bench.find<Preview>().hasFocus());

        bench.inspector().findChild<QLineEdit*>("search")->setFocus();
        drag(bench.control<QSlider>("world.offset"), {0.5});
        QVERIFY(bench.find<Preview>().hasFocus());
    }

    void aRefusedValueChangesNothingAndSaysWhy_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("reason");
        QTest::newRow("not a number") << "high"
                                      << "a number from 0 to 100 m";
        QTest::newRow("past its limit") << "500"
                                        << "world.waveHeight cannot be 500";
        QTest::newRow("too high for the radius") << "11"
                                                 << "under 10.24 m";
    }

    void aRefusedValueChangesNothingAndSaysWhy() {
        QFETCH(QString, typed);
        QFETCH(QString, reason);
        Workbench bench(builtInGames(), "classic");
        bench.type("world.waveHeight", typed);
        QVERIFY(!bench.document().isModified());
        QCOMPARE(bench.control<QLineEdit>("world.waveHeight").text(), "0.6 m");
        QVERIFY(textsIn(bench.find<ParamRow>("world.waveHeight")).contains(reason));
    }

    void changedValuesCanBeFilteredAndReset() {
        Workbench bench;
        bench.type("car.mass", "321");
        bench.control<QCheckBox>("car.lockRoll").click();
        auto& filter = *bench.inspector().findChild<QToolButton*>("changedOnly");
        QCOMPARE(filter.text(), "Changed (2)");
        filter.click();
        QCOMPARE(shownKeys(bench), QStringList({"car.mass", "car.lockRoll"}));

        bench.control<QToolButton>("car.mass").click();
        QCOMPARE(bench.valueOf("car.mass"), 200);
        QCOMPARE(shownKeys(bench), QStringList("car.lockRoll"));
    }

    void searchFindsLabelsKeysAndUnityFields() {
        Workbench bench;
        auto& search = *bench.inspector().findChild<QLineEdit*>("search");
        search.setText("PERLIN scale");
        QCOMPARE(shownKeys(bench), QStringList("world.perlinScale"));
        search.setText("globalSpeed");
        QCOMPARE(shownKeys(bench), QStringList("movement.speed"));
    }

    void withoutOpenGlThePreviewSaysWhy() {
        Workbench bench;
        if (bench.find<Preview>().canDraw())
            QSKIP("this platform has OpenGL");
        QVERIFY(textsIn(bench.find<Preview>()).contains("OpenGL"));
        QVERIFY(!bench.find<QAction>("play").isEnabled());
    }
};

QTEST_MAIN(InspectorTest)
#include "InspectorTest.moc"
