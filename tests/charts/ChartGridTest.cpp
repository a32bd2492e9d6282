#include "widgets/charts/ChartGrid.h"

#include "tests/charts/Samples.h"
#include "tests/support/Scratch.h"
#include "widgets/Theme.h"
#include "widgets/charts/ChartPanel.h"
#include "widgets/charts/Legend.h"
#include "widgets/charts/Plot.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QScrollArea>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <QToolTip>
#include <QVBoxLayout>

using namespace feelbench;
using namespace feelbench::test;

namespace {

/// A grid in a scroll area, and a hand that points at values in its first chart.
struct Desk {
    explicit Desk(const std::vector<chart::Chart>& charts, QSize size = {700, 300}) {
        area.setWidgetResizable(true);
        area.setWidget(grid);
        area.resize(size);
        QObject::connect(grid, &ChartGrid::picked,
                         [this](std::size_t, const chart::Pick& pick) { picks.push_back(pick); });
        grid->showCharts(charts);
        area.show();
        QApplication::processEvents();
    }

    Plot* plot() const { return grid->findChild<Plot*>(); }
    chart::Frame frame(std::size_t index = 0) const { return plot()->arrangement().frames.at(index); }

    QPoint at(chart::Point value, std::size_t index = 0) const {
        const chart::Point pixel = frame(index).pixelOf(value);
        return QPointF(pixel.x, pixel.y).toPoint();
    }

    chart::Pick click(QPoint pixel) {
        picks.clear();
        QTest::mouseClick(plot(), Qt::LeftButton, {}, pixel);
        return picks.at(0);
    }

    QString hover(QPoint pixel) const {
        QMouseEvent move(QEvent::MouseMove, pixel, plot()->mapToGlobal(pixel), Qt::NoButton, {}, {});
        QApplication::sendEvent(plot(), &move);
        return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
    }

    bool wheel(QPoint pixel, int notches, Qt::KeyboardModifiers keys) const {
        QWheelEvent event(pixel, plot()->mapToGlobal(pixel), {}, {0, 120 * notches}, {}, keys,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(plot(), &event);
        return event.isAccepted();
    }

    void exportTo(int menuRow, const std::filesystem::path& file) const {
        auto* menu = grid->findChild<QMenu*>();
        menu->popup({});
        menu->hide();
        menu->actions().at(menuRow)->trigger();
        auto* dialog = grid->findChild<QFileDialog*>();
        emit dialog->fileSelected(QString::fromStdString(file.string()));
        delete dialog;
    }

    QScrollArea area;
    ChartGrid* grid = new ChartGrid;
    std::vector<chart::Pick> picks;
};

} // namespace

class ChartGridTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(ThemeChoice::Dark); }

    void chartsWrapIntoColumnsThatFit() {
        Desk desk(sevenSamples(1), {1000, 300});
        const auto panels = desk.grid->findChildren<ChartPanel*>();
        QCOMPARE(panels[2]->y(), panels[0]->y());
        QCOMPARE(panels[3]->x(), panels[0]->x());
        desk.area.resize(400, 300);
        QTRY_COMPARE(panels[1]->x(), panels[0]->x());
        QVERIFY(desk.grid->rect().contains(panels[6]->geometry()));
    }

    void aCurveIsDrawnReadAndPickedWhereItsValuesAre() {
        Desk desk({sampleCurves(2)});
        const QPoint onSecond = desk.at({65, std::exp(-65 / 60.0)});
        const QColor drawn = desk.plot()->grab().toImage().pixelColor(onSecond);
        QVERIFY2(drawn.red() > 150 && drawn.blue() < 60, qPrintable(drawn.name()));

        const QString readOut = desk.hover(desk.at({0, 0.5}));
        QCOMPARE(readOut.count("100% (90% to 110%)"), 2);

        const chart::Pick pick = desk.click(onSecond);
        QVERIFY(pick.pen == "Preset 1");
        QCOMPARE(pick.x.min, 60);
        QCOMPARE(pick.x.max, 70);
        QVERIFY(!desk.click(desk.at({150, 0.9})).pen);
    }

    void aBarIsReadAndPicked() {
        Desk desk({sampleBars(3)});
        const QPoint middle = desk.at({5, 0.5});
        QVERIFY(desk.hover(middle).contains("22 m/s (20 to 24 m/s)"));
        QVERIFY(desk.click(middle).pen == "Preset 1");
        QCOMPARE(desk.click(middle).category, 1U);
    }

    void theKeyboardWalksPicksAndZooms() {
        Desk bars({sampleBars(3)});
        const auto press = [](Desk& desk, Qt::Key key, int times) {
            for (int time = 0; time < times; ++time)
                QTest::keyClick(desk.plot(), key);
        };
        press(bars, Qt::Key_Up, 20); // to the first bar, and no further
        QVERIFY(bars.plot()->accessibleDescription().contains("Obstacle"));
        for (int step = 0; step < 20; ++step) {
            press(bars, Qt::Key_Return, 1);
            press(bars, Qt::Key_Down, 1);
        }
        QStringList visited;
        for (const chart::Pick& pick : bars.picks)
            if (pick.pen && pick.category < 2)
                visited << QString::number(pick.category) + pick.pen->back();
        QCOMPARE(visited.join(' '), "00 01 02 10 11 12");

        Desk curves({sampleCurves(1)});
        press(curves, Qt::Key_Plus, 2);
        QVERIFY(std::abs(curves.frame().x.max - curves.frame().x.min - 200 / 2.25) < 0.5);
        press(curves, Qt::Key_0, 1);
        QVERIFY(!curves.plot()->isZoomed());
    }

    void tabVisitsChartsWhereTheyStand() {
        QWidget window;
        auto* before = new QToolButton;
        auto* grid = new ChartGrid;
        auto* after = new QToolButton;
        auto* layout = new QVBoxLayout(&window);
        for (QWidget* part : std::initializer_list<QWidget*>{before, grid, after})
            layout->addWidget(part);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        grid->showCharts({sampleCurves(1), sampleBars(1)});

        before->setFocus();
        for (const char* stop : {"Chart menu", "Survival", "Chart menu", "Speed at the end"}) {
            QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
            QVERIFY2(window.focusWidget()->accessibleName().contains(stop), stop);
        }
        QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
        QVERIFY(after->hasFocus());
    }

    void aKeptPictureFollowsTheTheme() {
        Desk desk({sampleCurves(1)});
        for (const ThemeChoice choice : {ThemeChoice::Dark, ThemeChoice::Light, ThemeChoice::Dark}) {
            applyTheme(choice);
            QCOMPARE(desk.plot()->grab().toImage().pixelColor(2, desk.plot()->height() / 3).lightness() > 128,
                     choice == ThemeChoice::Light);
        }
    }

    void aCellIsReadAndPicked() {
        Desk desk({sampleMap(2)});
        const QPoint peak = desk.at({625, 10}, 1);
        QVERIFY(desk.hover(peak).startsWith(QStringLiteral("600 to 650 m, 0 to 20°")));
        QVERIFY(desk.hover(peak).contains("30 runs"));
        const chart::Pick pick = desk.click(peak);
        QVERIFY(pick.pen == "Preset 1");
        QCOMPARE(pick.x.min, 600);
        QCOMPARE(pick.y.max, 20);
    }

    void aPointIsReadAndPicked() {
        Desk desk({samplePoints(1)});
        QVERIFY(desk.hover(desk.at({1.2, 60})).contains("0:40.0 (0:35.0 to 0:45.0)"));
        const chart::Pick pick = desk.click(desk.at({1.2, 60}));
        QVERIFY(pick.pen == "Preset 0");
        QCOMPARE(pick.x.min, 0.5);
        QCOMPARE(pick.x.max, 1.5);
    }

    void aDragZoomsUntilItIsReset() {
        Desk desk({sampleCurves(1)});
        const QPoint to = desk.at({100, 0.45});
        QTest::mousePress(desk.plot(), Qt::LeftButton, {}, desk.at({50, 0.5}));
        desk.hover(to);
        QTest::mouseRelease(desk.plot(), Qt::LeftButton, {}, to);
        QVERIFY(desk.picks.empty());

        desk.grid->showCharts({sampleCurves(3)});
        QVERIFY(std::abs(desk.frame().x.min - 50) < 0.5 && std::abs(desk.frame().x.max - 100) < 0.5);
        QCOMPARE(desk.frame().y.max, 1);
        for (QToolButton* button : desk.grid->findChildren<QToolButton*>())
            if (button->isVisible() && button->text() == u"Reset zoom")
                button->click();
        QCOMPARE(desk.frame().x.max, 200);
    }

    void theWheelZoomsOnlyWithControl() {
        Desk desk({sampleMap(1)});
        const QPoint pixel = desk.at({500, 0});
        QVERIFY(!desk.wheel(pixel, 2, {}));
        QVERIFY(!desk.plot()->isZoomed());
        QVERIFY(desk.wheel(pixel, 2, Qt::ControlModifier));
        QVERIFY(desk.frame().x.min > 100 && desk.frame().y.max < 150);
        QVERIFY(std::abs(desk.at({500, 0}).x() - pixel.x()) <= 1);
        desk.wheel(pixel, -3, Qt::ControlModifier);
        QVERIFY(!desk.plot()->isZoomed());
    }

    void namesStayText() {
        chart::Chart sample = sampleBars(1);
        std::get<chart::Bars>(sample.body).sets[0].pen.name = "<b>%2</b>";
        const Desk desk({sample});
        QVERIFY(desk.hover(desk.at({5, 0.5})).contains("<b>%2</b>"));
        Legend legend;
        legend.showPens({{"<i>A", {}}});
        QVERIFY(QTextDocumentFragment::fromHtml(legend.text()).toPlainText().endsWith("<i>A"));
    }

    void theMenuExportsEachFormatAndReportsFailure() {
        const Scratch scratch;
        const Desk desk({sampleCurves(3)});
        desk.exportTo(0, scratch / "a.png");
        desk.exportTo(1, scratch / "a.svg");
        desk.exportTo(2, scratch / "a.csv");
        QCOMPARE(QImage(QString::fromStdString((scratch / "a.png").string())).size(), QSize(1440, 840));
        QVERIFY(bytesOf(scratch / "a.svg").starts_with("<svg"));
        QVERIFY(bytesOf(scratch / "a.csv").starts_with("Series,Time (s)"));

        desk.exportTo(2, scratch / "a.png" / "b.csv");
        const auto* complaint = desk.grid->findChild<QMessageBox*>();
        QVERIFY(complaint != nullptr && complaint->text().contains("b.csv"));
    }
};

QTEST_MAIN(ChartGridTest)
#include "ChartGridTest.moc"
