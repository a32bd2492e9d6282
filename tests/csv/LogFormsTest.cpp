#include "app/core/csv/JsonLine.h"
#include "app/core/csv/RunFile.h"
#include "telemetry/PackedTags.h"
#include "tests/support/Property.h"
#include "tests/support/Scratch.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace feelbench;
using namespace feelbench::test;
using namespace std::chrono_literals;
using namespace std::string_literals;

namespace {

std::vector<csv::ImportedRun> runsOf(const std::string& text, const csv::ImportOptions& options = {}) {
    const csv::RunFile file(text, options, {});
    std::vector<csv::ImportedRun> runs;
    if (file.preview().canImport())
        file.forEachRun([&](const csv::ImportedRun& run, auto) { runs.push_back(run); });
    return runs;
}

/// Each run's preset, duration and tags.
std::string read(const std::string& text, const csv::ImportOptions& options = {}) {
    std::string all;
    for (const csv::ImportedRun& run : runsOf(text, options))
        all += fmt::format("{} {}{};", run.series.preset, run.duration.value_or(-1),
                           replaced(run.tags, "\"", ""));
    return all;
}

std::string messagesOn(const std::string& text) {
    const csv::Preview preview = csv::RunFile(text, {}, {}).preview();
    std::string messages;
    for (const auto* problems : {&preview.rowProblems, &preview.warnings})
        for (const csv::Problem& problem : *problems)
            messages += problem.withFlags() + ' ';
    return messages;
}

QJsonDocument parsed(std::string_view json) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(std::string(json)));
}

std::string jsonOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

QString anyText() {
    static const QString kLetters = QStringLiteral("a é隧\"\\/,=:'{}[]\t\r\n\x01u0");
    QString text;
    for (const QChar letter :
         *rc::gen::container<std::vector<char16_t>>(rc::gen::elementOf(kLetters.toStdU16String())))
        text += letter;
    return u'x' + text + u'x';
}

} // namespace

/// The ways in which logs are laid out, and write their times.
class LogFormsTest : public QObject {
    Q_OBJECT

private slots:
    void readsJsonLinesAsQtWritesThem() {
        checkProperty([] {
            std::string log;
            std::vector<QJsonObject> tags;
            std::vector<double> durations;
            for (int line = *rc::gen::inRange(1, 5); line > 0; --line) {
                const QString text = anyText();
                const QString name = QString::fromStdString(*rc::gen::element<std::string>("a", "b c", "é"));
                durations.push_back(*rc::gen::inRange(0, 100'000'000) / 1000.0);
                tags.push_back({{"data." + name, text}});
                log += jsonOf({{"preset", "A"},
                               {"died", true},
                               {"duration", durations.back()},
                               {"data", QJsonObject{{name, text}}},
                               {"none", QJsonValue()}});
                log += *rc::gen::element<std::string>("\n", "\r\n", "\n\n", ",\n");
            }
            const std::vector<csv::ImportedRun> runs = runsOf(log);
            RC_ASSERT(runs.size() == tags.size());
            for (std::size_t index = 0; index < runs.size(); ++index)
                RC_ASSERT(runs[index].duration == durations[index] &&
                          parsed(runs[index].tags).object() == tags[index]);
        });
    }

    void anArrayIsOneValueInJson() {
        checkProperty([] {
            QJsonArray array;
            for (int step = *rc::gen::inRange(0, 6); step > 0; --step)
                array = *rc::gen::element(0, 1, 2) == 0
                            ? QJsonArray{array, anyText(), QJsonValue(), 1.5}
                            : QJsonArray{QJsonObject{{anyText(), array}, {"k", QJsonObject()}}};
            std::map<std::string, std::string> values;
            csv::readJsonLine(jsonOf({{"a", QJsonObject{{"b", array}, {"c", 1}}}, {"d", false}}),
                              [&](const std::string& path, std::string_view text) { values[path] = text; });
            RC_ASSERT(parsed(values["a.b"]).array() == array);
            RC_ASSERT(values.size() == 3U && values["a.c"] == "1" && values["d"] == "false");
        });
    }

    void packedTagsAreJsonAndReadBack() {
        checkProperty([] {
            const QString name = anyText();
            const QString value = anyText();
            std::string packed;
            appendTag(packed, "first", "1");
            appendTag(packed, name.toStdString(), value.toStdString());
            RC_ASSERT(parsed(packed).object() == (QJsonObject{{"first", "1"}, {name, value}}));
            TagUnpacker tag(packed);
            RC_ASSERT(tag.next() && tag.next() && tag.name() == name.toStdString() &&
                      tag.value() == value.toStdString());
            RC_ASSERT(!tag.next());
        });
    }

    void readsPairsInAnyOrder() {
        QCOMPARE(read("12:00\tpreset=A\tduration=1,5\tdied=1\tnote=a=b, \"c\"\r\n# later\n"
                      "12:01\tdied=0\tcountry=NA\tpreset=\"B c\"\tduration=2\tscore=NA\n"),
                 "A 1.5{#1:12:00,note:a=b, \\u0022c\\u0022};B c 2{#1:12:01,country:NA};");
    }

    void aKeyedLogThatGrowsKeepsItsRowHashes() {
        const std::string first = "preset=A\tduration=1\tdied=1\n";
        const csv::RunFile grown(first + "new=1\tdied=1\tpreset=A\tduration=2\n", {}, {});
        QCOMPARE(grown.rowHashes().at(0), csv::RunFile(first, {}, {}).rowHashes().at(0));
    }

    void badKeyedLinesAreNamed() {
        const std::string line = R"({"preset":"A","score":1})"
                                 "\n";
        VERIFY_CONTAINS(refusalOf([&] { read(line + "\n{\"preset\":}\n" + line); }),
                        "line 3: the JSON is broken");
        VERIFY_CONTAINS(refusalOf([&] { read(line + R"({"preset":"A","preset":"B"})"); }),
                        "line 2: \"preset\" has two");
        VERIFY_CONTAINS(refusalOf([&] { read("{\"a\":" + std::string(100, '[') + '\n'); }), "limit of 64");
        VERIFY_CONTAINS(refusalOf([&] { read("[" + line + "]"); }), "one JSON document");
        VERIFY_CONTAINS(messagesOn(line + "\n\n" + R"({"preset":"A","score":"x"})"), "line 4: score \"x\"");
        VERIFY_CONTAINS(messagesOn(line + line.substr(0, 17)), "line 2, the last, is cut short");
        VERIFY_CONTAINS(messagesOn("preset=A\tscore=1\tx=1\npreset=A\tscore=1"),
                        "line 2, the last, is cut short");
        VERIFY_CONTAINS(messagesOn("Started\n" + line + line), "1 line, from line 1 on");
    }

    void accountsForEveryKeyedLineOfAnyText() {
        checkProperty([] {
            const bool isJson = *rc::gen::element(0, 1) == 1;
            const std::string good = isJson ? R"({"preset":"A","score":1,"x":[1]})"
                                              "\n"
                                            : "preset=A\tscore=1\tx=1\n";
            std::string bad = good;
            for (int edit = *rc::gen::inRange(1, 4); edit > 0; --edit)
                bad[*rc::gen::inRange<std::size_t>(0, bad.size() - 1)] =
                    *rc::gen::elementOf("1a=\t\",:[]{} "s);
            const std::string text = good + good + bad + good;
            const std::string refusal = refusalOf([&] {
                const csv::Preview preview = csv::RunFile(text, {}, {}).preview();
                RC_ASSERT(preview.rows == 4 ||
                          preview.warnings.front().text.find("from line 3") != std::string::npos);
            });
            RC_ASSERT(refusal == "(it was accepted)" || refusal.starts_with("line 3: "));
        });
    }

    void findsTheFirstRunWithOrWithoutAHeader() {
        csv::ImportOptions byPlace;
        byPlace.columns = {
            {csv::Field::Preset, "#1"}, {csv::Field::Duration, "#2"}, {csv::Field::Died, "#3"}};
        QCOMPARE(read("Log\nA,1,1,\nB,2,0,x\nC,3,0,y\n", byPlace), "A 1;B 2{#4:x};C 3{#4:y};");
        QCOMPARE(read("level,time,end,7\nB,2,0,1\n", byPlace), "B 2{7:1};");
        QCOMPARE(read("0,1,2\nB,2,0\n", byPlace), "B 2;");
        QCOMPARE(read("\"preset\" \"duration\" \"died\"\n\"1\" \"A b\" 1.5 1\n\"7\" \"B\" 2 0\n"),
                 "A b 1.5;B 2;");
    }

    void aDecimalCommaIsNeverTakenForADelimiterInSilence() {
        VERIFY_CONTAINS(messagesOn("preset,duration,died\n1,41,5,1\n2,12,25,1\n"), "line 2: it has 4 cells");
        VERIFY_CONTAINS(messagesOn("preset,died,duration,note\nA,1,12,\nA,1,41,5,\n"),
                        "line 3 has more cells");
    }

    void aHeaderNamesItsUnit() {
        const std::map<std::string, csv::TimeUnit> units{
            {"durationMillis", 1ms}, {"TIME_MS", 1ms},    {"elapsedMS", 1ms},
            {"ms_played", 1ms},      {"durationms", 1ms}, {"t [µs]", 1us},
            {"playMinutes", 1min},   {"time (h)", 1h},    {"hours played", 1h},
            {"min_time", 1s},        {"items", 1s},       {"time (h:mm:ss)", 1s},
            {"time (hh:mm)", 1h},    {"survived", 1s},    {"seconds_per_hour", 1s},
            {"time_7_days", 1s}};
        for (const auto& [header, unit] : units)
            QVERIFY2(csv::unitOfHeader(header) == unit, header.c_str());
        csv::ImportOptions options;
        options.columns = {{csv::Field::Duration, "frames"}};
        const csv::RunFile file("preset,died,frames\nA,1,1\n", options, {});
        VERIFY_CONTAINS(file.preview().warnings.at(0).text, "is read as seconds");
    }

    void knowsTheUsualNamesForAPerson() {
        for (const std::string name :
             {"user_id", "playerId", "UID", "user.id", "Username", "distinct_id", "玩家ID"})
            QCOMPARE(runsOf("preset,score,device_id," + name + "\nA,1,d,ann\n").at(0).person, "ann");
        QCOMPARE(runsOf("preset,score,device,session_id,id\nA,1,phone,1,1\n").at(0).person, "");
    }

    void readsDurationsHoweverTheyAreSpelt() {
        checkProperty([] {
            const int milliseconds = *rc::gen::inRange(0, 900'000'000);
            const int days = milliseconds / 86'400'000;
            const QTime time = QTime::fromMSecsSinceStartOfDay(milliseconds % 86'400'000);
            for (const char* format :
                 {"'%1 days 'HH:mm:ss.zzz", "'%1 day, 'H:mm:ss.zzz", "'P%1DT'H'H'm'M's.zzz'S'",
                  "'%1d'H'h'm'm's's'zzz'ms'", "'%1.'HH:mm:ss.zzz", "'%1 d, 'H' hours 'm:ss.zzz' min'",
                  "'%1天'H'小时'm'分's.zzz'秒'"})
                RC_ASSERT(csv::readDuration(time.toString(format).arg(days).toStdString(),
                                            csv::DecimalMark::Point) == milliseconds / 1000.0);
        });
        QCOMPARE(csv::readDuration("1:30 h", {}), 5400);
        for (const char* text : {"P1M", "1s 2m", "1m 23", "-1m", "min", "5 frames", "1:75", "1:2:3:4", "P"})
            VERIFY_CONTAINS(refusalOf([&] { csv::readDuration(text, {}); }), " is not ");
    }

    void readsCompactDatesAndFineUnixTimes() {
        checkProperty([] {
            const std::int64_t seconds = *rc::gen::inRange<std::int64_t>(200'000'000, 4'000'000'000);
            const QDateTime date = QDateTime::fromSecsSinceEpoch(seconds).toUTC();
            for (const char* format :
                 {"yyyyMMdd'T'HHmmss'Z'", "yyyyMMddHHmmss", "yyyyMMdd_HHmmss.zzz", "yyyyMMdd HH:mm:ss",
                  "ddd, dd MMM yyyy HH:mm:ss 'GMT'", "dd.MM.yyyy (HH:mm:ss)"})
                RC_ASSERT(csv::readDate(date.toString(format).toStdString(), {}) == seconds * 1000);
            for (const char* zeros : {"", "000000", "000000000"})
                RC_ASSERT(csv::readDate(std::to_string(seconds) + zeros, {}) == seconds * 1000);
        });
        QCOMPARE(csv::readDate("200000000000", {}), 200'000'000'000); // there is no month 0
    }
};

QTEST_GUILESS_MAIN(LogFormsTest)
#include "LogFormsTest.moc"

#include <fmt/ranges.h>
