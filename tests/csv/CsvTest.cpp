#include "simcore/base/Csv.h"

#include "app/core/csv/ExportRuns.h"
#include "app/core/csv/ImportRuns.h"
#include "telemetry/Database.h"
#include "telemetry/Merge.h"
#include "tests/support/Property.h"
#include "tests/support/Scratch.h"

#include <QDateTime>

using namespace feelbench;
using namespace feelbench::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

const std::string kHeader = "preset,duration,died\n";

/// Rows joined by spaces, and their cells by bars.
std::string ask(const fs::path& file, const std::string& sql) {
    Database database(file, Database::Access::Read);
    SQLite::Statement query(database.sql(), sql);
    std::string answer;
    while (query.executeStep()) {
        for (int index = 0; index < query.getColumnCount(); ++index) {
            const SQLite::Column cell = query.getColumn(index);
            answer += index > 0 ? "|" : " ";
            answer += cell.isFloat() ? fmt::format("{}", cell.getDouble()) : cell.getText("NULL");
        }
    }
    return answer.erase(0, 1);
}

} // namespace

class CsvTest : public QObject {
    Q_OBJECT

    Scratch folder_;
    int databases_ = 0;
    fs::path database_;

    csv::ImportResult add(const std::string& bytes, const csv::ImportOptions& options = {}) {
        writeBytes(folder_ / "in.csv", bytes);
        return csv::importRuns(database_, folder_ / "in.csv", options);
    }

    /// Those columns of the runs that the file gives in a new database.
    std::string read(const std::string& bytes, const std::string& columns,
                     const csv::ImportOptions& options = {}) {
        init();
        add(bytes, options);
        return ask(database_, "SELECT " + columns + " FROM runs ORDER BY id");
    }

    std::string refusal(const std::string& bytes) {
        return refusalOf([&] { add(bytes); });
    }

private slots:
    void init() { database_ = folder_ / fmt::format("{}.sqlite", ++databases_); }

    void readsWhatSpreadsheetsAndLoggersWrite() {
        const std::string plain = kHeader + "Café,65.5,1\nB,7,0\n";
        const QString wide = QString::fromStdString("\uFEFF" + replaced(plain, ",", "\t"));
        for (const std::string& bytes :
             {plain, replaced(plain, "\n", "\r"), replaced(plain, "é", "\xE9"),
              std::string(reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2),
              "\uFEFFsep=;\r\nPRESET;Duration (s);Died\r\nCafé;65,5;TRUE\r\nB;7;FALSE"s,
              "Playtest, week 3;;\n;;\n\npreset;duration;died\nCafé;1:05,5;1\n;;\nB;0:00:07;0\n"s,
              "\"\",\"died\",\"preset\",\"duration\"\n\"1\",1,\"Café\",65.5\n\"2\", 0 , B ,7\n"s,
              fmt::format("Log\n{0}Café,65.5,1\n\uFEFFLog\n{0}B,7,0\nB,1", kHeader)})
            QCOMPARE(read(bytes, "preset, duration, died"), "Café|65.5|1 B|7|0");
        csv::ImportOptions chinese;
        chinese.encoding = "GBK";
        QCOMPARE(read(kHeader + "\xC0\xA7\xC4\xD1,1,1\n", "preset", chinese), "困难");
    }

    void neverTakesAnotherCodePageForWestern() {
        for (const char* name :
             {"\xC0\xA7\xC4\xD1", "A\xD7\xE9", "\xEB\xE5\xF1", "\x82\xA0"}) // 困难 A组 лес あ
            VERIFY_CONTAINS(refusal(kHeader + "A,1,1\n" + name + ",1,1\n"), "in.csv: line 3 is not UTF-8");
        VERIFY_CONTAINS(refusal(kHeader + "困难,1,1\n\xE5,1,1\n"), "line 3 is not UTF-8");

        const csv::ImportResult western = add(kHeader + "Gr\xF6\xDF"
                                                        "e,1,1\n");
        VERIFY_CONTAINS(western.warnings.at(0), "Windows-1252");
        QCOMPARE(ask(database_, "SELECT preset FROM runs"), "Größe");
    }

    void readsWhatChineseUsersType() {
        QCOMPARE(read("ｐｒｅｓｅｔ,duration（秒）,died,startedAt,score\n"
                      "第１关,１２．５,是,2024年1月31日,１，２３４\n"
                      "乙,1：05。5,否,24年2月3日下午6:30,7\n"
                      "丙,3秒,１,2024/1/2 上午 12:05,\u30008\n",
                      "preset, duration, died, startedAt, score"),
                 "第１关|12.5|1|2024-01-31T00:00:00.000Z|1234 乙|65.5|0|2024-02-03T18:30:00.000Z|7 "
                 "丙|3|1|2024-01-02T00:05:00.000Z|8");
        for (const auto& [header, seconds] :
             {std::pair("时长（毫秒）", "0.12"), {"时长/分钟", "7200"}, {"时长", "120"}}) {
            csv::ImportOptions options;
            options.columns = {{csv::Field::Duration, header}};
            QCOMPARE(read(fmt::format("preset,died,{}\nA,1,120\n", header), "duration", options), seconds);
        }
        VERIFY_CONTAINS(refusal("preset，duration，died\nA，1，1\n"), "not full-width");
    }

    void aRowOfTotalsIsNoRun() {
        for (const char* totals : {"Total:,3,1\n\n", "合计,3,1"}) {
            init();
            const csv::ImportResult result = add(kHeader + "A,1,1\nB,2,0\n" + totals);
            VERIFY_CONTAINS(result.warnings.at(0), "line 4, the last, holds");
            QCOMPARE(ask(database_, "SELECT preset FROM runs"), "A B");
        }
        QCOMPARE(read(kHeader + "Total,1,1\nTotal,2,1\n", "duration"), "1 2");
    }

    void fillsInDefaultsAndMapsColumns() {
        QCOMPARE(read(kHeader + "A,1,0\n",
                      "game, player, revision, rulesVersion, edited, outcome, score, seed, hadInput"),
                 "tunnel|imported||0|0|censored|NULL|NULL|NULL");
        const std::string log = "Level,time_ms,died,Player\nA,1500,1,Ann\n";
        VERIFY_CONTAINS(refusal(log), "a column for preset is needed");
        csv::ImportOptions options;
        options.columns = {
            {csv::Field::Preset, "level"}, {csv::Field::Duration, "#2"}, {csv::Field::Person, "Player"}};
        options.player = "beta";
        QCOMPARE(read(log, "preset, duration, player, person", options), "A|1.5|beta|Ann");
    }

    void mapsOutcomes() {
        const std::string header = "preset,duration,outcome,died\n";
        QCOMPARE(read(header + "A,1,GATE FRAME,\nA,1,time_limit,\nA,1,lava,\nA,1,won,0\n", "outcome, died"),
                 "gateFrame|1 timeLimit|0 lava|1 won|0");
        VERIFY_CONTAINS(refusal(header + "A,1,quit,1\n"), "line 2: outcome \"quit\" is not a death");
    }

    void settlesAmbiguityOnlyByEvidence() {
        const std::string header = "preset;duration;died;startedAt\n";
        VERIFY_CONTAINS(refusal(header + "A;1,234;1;\n"), "--decimal");
        QCOMPARE(read(header + "A;1,234;1;\nA;2,5;1;\n", "duration"), "1.234 2.5");
        QCOMPARE(read(header + "A;1,234;1;\nA;2.5;1;\n", "duration"), "1234 2.5");
        csv::ImportOptions german;
        german.decimalMark = csv::DecimalMark::Comma;
        QCOMPARE(read(header + "A;1.234;1;\n", "duration", german), "1234");
        VERIFY_CONTAINS(refusal(header + "A;1;1;01/02/2024\n"), "--dates");
        QCOMPARE(read(header + "A;1;1;01/02/2024\nA;1;1;01/25/2024 1:30 PM\n", "startedAt"),
                 "2024-01-02T00:00:00.000Z 2024-01-25T13:30:00.000Z");
    }

    void refusesBadRowsByLineAndStoresNothing() {
        const std::string message =
            refusal(kHeader + "\"two\nlines\",1,1\nA,-1,1\n\nA,1:75,1\nA,1,5,1\n,1,1\nA,1,2\nA,\"1\n2");
        for (const char* part :
             {"in.csv: 6 bad rows", "line 4: duration \"-1\"", "line 6: duration", "line 7: it has 4 cells",
              "line 8: preset", "line 9: died", "line 10: a quote"})
            VERIFY_CONTAINS(message, part);
        QVERIFY(!fs::exists(database_));
    }

    void rollsBackWhenTheDatabaseFailsHalfway() {
        Database(database_, Database::Access::Write)
            .sql()
            .exec("CREATE TRIGGER full BEFORE INSERT ON run WHEN new.duration = 2 BEGIN SELECT raise(ABORT, "
                  "'disk full'); END");
        VERIFY_CONTAINS(refusalOf<std::runtime_error>([&] { add(kHeader + "A,1,1\nA,2,1\n"); }), "disk full");
        QCOMPARE(ask(database_, "SELECT count(*) FROM run"), "0");
    }

    void addsNoRunTwiceAndLosesNone() {
        const std::string log = kHeader + "A,1.5,1\nA,1.5,1\n";
        QCOMPARE(add(log).imported, 2);
        QCOMPARE(add(replaced(replaced(replaced(log, "\n", "\r\n"), ",", ";"), ".", ",")).skipped, 2);
        QCOMPARE(add(log + "A,1.5,1\nB,").imported, 1);
        QCOMPARE(add(log + "A,1.5,1\nB,2,0\n").imported, 1);

        const std::string other = kHeader + "A,1.5,1\nC,3,1\n";
        QCOMPARE(add(other).imported, 2);
        QCOMPARE(add(other + "C,4,1\n").imported, 1);
        QCOMPARE(add(log).imported, 0);

        const fs::path first = database_;
        init();
        add(log);
        QCOMPARE(mergeDatabases(database_, std::array{first}).added, 5);
    }

    void exportsWhatImportsAsTheSameRuns() {
        add("preset,duration,outcome,person,startedAt,uuid,seed,player,playerValues,timeLimit,angle\n"
            "=1+1,0.30000000000000004,flip,\"NA\",2024-02-29T23:59:59.999Z,u-1,,human,,,-1e-7\n"
            "\"<b>, \"\"é\"\"\",1.234,timeLimit,,,,9007199254740993,casual,\"a=1\nb=2\n\",300,\n"
            "\" x \",2,lava,''q,,,,,,,\n");
        QCOMPARE(ask(database_, "SELECT seed FROM runs WHERE uuid IS NULL"), "9007199254740993");
        QCOMPARE(csv::exportRuns(database_, folder_ / "out.csv"), 3);
        const std::string exported = bytesOf(folder_ / "out.csv");
        QVERIFY(exported.starts_with("\uFEFFid,game,"));
        for (const char* part : {",'=1+1,", ",0.30000000000000004,", ",-1e-07,", "\r\n"})
            VERIFY_CONTAINS(exported, part);

        QCOMPARE(add(exported).skipped, 3);
        const std::string stored = ask(database_, "SELECT * FROM runs");
        QCOMPARE(read(exported, "*"), stored);
    }

    void failedExportLeavesTheFile() {
        add(kHeader + "A,1,1\n");
        VERIFY_CONTAINS(refusalOf([&] { csv::exportRuns(database_, database_); }), "the database itself");
        const Scratch target;
        writeBytes(target / "out.csv", "old");
        std::stop_source stop;
        stop.request_stop();
        VERIFY_CONTAINS(refusalOf<std::runtime_error>(
                            [&] { csv::exportRuns(database_, target / "out.csv", stop.get_token()); }),
                        "cancelled");
        QCOMPARE(bytesOf(target / "out.csv"), "old");
        QCOMPARE(std::distance(fs::directory_iterator(target.path()), {}), 1);
    }

    void readsBackAnyCells() {
        checkProperty([] {
            const auto letters = rc::gen::container<std::string>(rc::gen::elementOf("a\",;\r\n '="s));
            const std::string text = 'x' + *letters + 'x';
            const std::string line = csvText(text) + ',' + csvText(text);
            csv::Row row;
            RC_ASSERT(csv::Reader(line, ',').next(row));
            RC_ASSERT(row.cells.size() == 2U && row.cells[0].text == text && row.cells[1].text == text);
        });
    }

    void readsNumbersAndDatesAsQtWritesThem() {
        checkProperty([] {
            const double number = *rc::gen::inRange(-1000000000, 1000000000) / 100.0;
            const std::string country =
                *rc::gen::element<std::string>("en_US", "de_DE", "fr_FR", "de_CH", "sv_SE");
            const QLocale locale(country.c_str());
            RC_ASSERT(csv::readNumber(locale.toString(number, 'f', 2).toStdString(), {}) == number);

            const std::int64_t moment = *rc::gen::inRange<std::int64_t>(0, 4000000000000);
            const QDateTime date =
                QDateTime::fromMSecsSinceEpoch(moment).toOffsetFromUtc(*rc::gen::inRange(-24, 25) * 1800);
            RC_ASSERT(csv::readDate(date.toString(Qt::ISODateWithMs).toStdString(), {}) == moment);
            const std::string format = *rc::gen::element<std::string>(
                "M/d/yyyy h:mm:ss.zzz AP", "dd.MM.yyyy HH:mm:ss,zzz", "MMM d, yyyy HH:mm:ss.zzz");
            RC_ASSERT(csv::readDate(date.toUTC().toString(format.c_str()).toStdString(),
                                    csv::DateOrder::MonthFirst) == moment);
        });
    }

    void accountsForEveryRowOfAnyText() {
        checkProperty([] {
            const auto letters = rc::gen::container<std::string>(rc::gen::elementOf("10,,,.:/-\"\n e"s));
            const std::string text = "preset,duration,died,startedAt\n" + *letters;
            const csv::RunFile file(text, {}, {});
            RC_ASSERT(file.preview().rows == file.preview().badRows + std::ssize(file.rowHashes()));
        });
    }

    void importsPublishedData() {
        if (!fs::exists(kOutsideData / "survival"))
            QSKIP("the published data is absent");
        QCOMPARE(read(bytesOf(kOutsideData / "survival/aml.csv"), "count(*), sum(died)"), "23|18");
        QCOMPARE(read(bytesOf(kOutsideData / "survival/gehan.csv"), "count(*), sum(died)"), "42|30");
    }
};

QTEST_GUILESS_MAIN(CsvTest)
#include "CsvTest.moc"
