#include "balance/draw/ChartCsv.h"
#include "balance/draw/Labels.h"
#include "balance/draw/Svg.h"
#include "balance/draw/Values.h"
#include "tests/charts/Samples.h"
#include "tests/support/Property.h"
#include "tests/support/Scratch.h"

#include <QXmlStreamReader>

using namespace feelbench;
using namespace feelbench::test;

namespace {

/// An SVG file as an XML parser sees it.
struct Parsed {
    explicit Parsed(const std::string& svg) {
        QXmlStreamReader reader(QByteArray::fromStdString(svg));
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement)
                tags << reader.name().toString();
            else if (reader.isCharacters())
                texts << reader.text().toString();
            if (reader.isStartElement() && tags.back() == u"rect")
                width = reader.attributes().value("width").toDouble();
            if (reader.isCharacters() && tags.endsWith(QStringLiteral("title")))
                widthByHint[texts.back()] = width;
        }
        isWellFormed = !reader.hasError();
    }

    bool isWellFormed = false;
    QStringList tags;
    QStringList texts;
    double width = 0;
    QMap<QString, double> widthByHint;
};

std::string tickLabels(const chart::Axis& axis, Range visible) {
    std::string labels;
    for (const chart::Tick& tick : ticksOf(axis, visible))
        labels += tick.label + '|';
    return labels;
}

} // namespace

class ChartFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindIsWellFormedAndNamesItsPens() {
        for (const int pens : {0, 1, 3, 12}) {
            for (const chart::Chart& sample : sevenSamples(pens)) {
                const std::string svg = toSvg(sample, 720, 420);
                const Parsed parsed(svg);
                QVERIFY(parsed.isWellFormed);
                QVERIFY(parsed.texts.contains(QString::fromStdString(sample.title)));
                for (int i = 0; i < pens; ++i)
                    QVERIFY(parsed.texts.contains(QStringLiteral("Preset %1").arg(i)));
                for (const char* unwanted : {" id=", "nan", "inf"})
                    QVERIFY2(svg.find(unwanted) == std::string::npos, unwanted);
            }
        }
    }

    void barsAreAsLongAsTheirValues() {
        const Parsed parsed(toSvg(sampleBars(1), 720, 420));
        const double ten = parsed.widthByHint.value("Preset 0, Obstacle: 10 m/s (8 to 12 m/s)");
        const double twenty = parsed.widthByHint.value("Preset 0, Gate frame: 20 m/s (18 to 22 m/s)");
        QVERIFY(ten > 100);
        QVERIFY(std::abs(twenty - 2 * ten) < 0.1);
        QVERIFY(parsed.texts.contains(QStringLiteral("Speed (m/s) →")));
    }

    void anEmptyChartSaysWhy() {
        const Parsed parsed(chart::toSvg({"Survival", {}, "No runs yet"}, 400, 200));
        QVERIFY(parsed.texts.contains("No runs yet"));
    }

    void anyNameStaysText() {
        const std::vector<std::string> pieces{"<script>", "</svg>", "&", "\"",  "'",
                                              "]]>",      "\x01",   "é", "漢字"};
        const QStringList harmlessTags = Parsed(toSvg(sampleBars(1), 200, 200)).tags;
        checkProperty([&] {
            std::string name = "x";
            for (const std::string& piece :
                 *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)))
                name += piece;
            chart::Chart sample = sampleBars(1);
            auto& bars = std::get<chart::Bars>(sample.body);
            sample.title = sample.caption = bars.sets[0].pen.name = bars.categories[0] = bars.value.title =
                name;
            const Parsed parsed(toSvg(sample, 200, 200));
            RC_ASSERT(parsed.isWellFormed);
            RC_ASSERT(parsed.texts.contains(QString::fromStdString(replaced(name, "\x01", " "))));
            for (const QString& tag : parsed.tags)
                RC_ASSERT(harmlessTags.contains(tag));
        });
    }

    void tablesHaveUnitsAndKeepFormulasAsText() {
        chart::Chart bars = sampleBars(1);
        std::get<chart::Bars>(bars.body).sets[0].pen.name = "=1+1";
        QCOMPARE(toCsv(bars), "Series,Category,Speed (m/s),Speed low (m/s),Speed high (m/s)\n"
                              "'=1+1,Obstacle,10,8,12\n'=1+1,Gate frame,20,18,22\n'=1+1,Flip,,,\n");
        VERIFY_CONTAINS(toCsv(sampleCurves(1)),
                        "Series,Time (s),Still going (%),Still going low (%),Still going high (%)\n"
                        "Preset 0,0,100,90,110\nPreset 0,0.5,100,90,110\n");
        VERIFY_CONTAINS(toCsv(sampleMap(2)), "\nPreset 1,600,650,0,20,30\n");
        VERIFY_CONTAINS(toCsv(samplePoints(1)), "\nPreset 0,9 May,40,35,45\n");
    }

    void zoomedTicksAreRound() {
        QCOMPARE(tickLabels({{0, 200}, 60, Format::Clock}, {0, 200}), "0:00|1:00|2:00|3:00|");
        QCOMPARE(tickLabels({{0, 200}, 60, Format::Clock}, {52, 73}), "0:55|1:00|1:05|1:10|");
        QCOMPARE(tickLabels({{0, 1}, 0.5, Format::Percent}, {0.01, 0.12}), "2.5%|5%|7.5%|10%|");
        QCOMPARE(tickLabels({{-9, 9}, 3, Format::Number, "m"}, {-0.25, 0.18}), "-0.2 m|-0.1 m|0 m|0.1 m|");
    }

    void onlyAChangeCountsAsOne() {
        chart::Chart changed = sampleBars(3);
        QVERIFY(looksSame(changed, sampleBars(3)));
        std::get<chart::Bars>(changed.body).sets[2].whiskers[1].max += 1;
        QVERIFY(!looksSame(changed, sampleBars(3)));
    }
};

QTEST_APPLESS_MAIN(ChartFilesTest)
#include "ChartFilesTest.moc"
