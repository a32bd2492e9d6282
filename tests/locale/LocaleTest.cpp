#include "app/core/playtest/PlaytestFile.h"
#include "presets/unity/export/Export.h"
#include "tests/gui/Workbench.h"
#include "tests/support/Scratch.h"

#include <QProcess>
#include <QRegularExpression>

#include <clocale>

using namespace feelbench;
using namespace feelbench::test;
namespace fs = std::filesystem;

namespace {

/// Turkish has its own capital of i.
const QStringList kLanguages{"de_DE", "zh_CN", "tr_TR"};

/// What was printed or written, by the command or the file's name.
using Products = std::map<std::string, std::string>;

struct Reply {
    int status;
    std::string out;
    std::string err;
};

Reply start(const QString& program, const QStringList& arguments, const QString& locale,
            const fs::path& folder) {
    QProcessEnvironment environment;
    environment.insert("HOME", folder.c_str());
    environment.insert("LOCPATH", FEELBENCH_LOCALES);
    environment.insert("LC_ALL", locale);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.c_str());
    process.start(program, arguments);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

std::string withoutClockReadings(const std::string& text) {
    static const QRegularExpression kReading(R"("wallSeconds": ?[-+.e\d]+|\d{4}-\d\d-\d\d[T ][\d:.]+)");
    return QString::fromStdString(text).remove(kReading).toStdString();
}

void addFiles(Products& products, const fs::path& folder) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const fs::path& file = entry.path();
        if (entry.is_regular_file() && file.extension() != ".sqlite" && file.extension() != ".playtest")
            products[textOf(file.lexically_relative(folder))] = withoutClockReadings(bytesOf(file));
    }
}

Preset chinesePreset() {
    const GameDescription* game = builtInGames().front();
    const std::vector<std::string> changes{"world.perlinScale=1.05", "car.mass=1234.5"};
    return {game, "漂移 1", Values(game->schema()).with(changes)};
}

/// A day's work on the command line, with a blank and Chinese in every path.
Products commandLineUnder(const QString& locale) {
    const Scratch scratch;
    const fs::path home = scratch / "我的 家";
    const Preset preset = chinesePreset();
    writeBytes(home / "工作 区/presets/漂移 1.json", formatPreset(preset));
    writeBytes(home / "日 志.csv", "preset;duration;died;startedAt\n漂移 1;1.234,5;1;31.01.2024\n");
    playtest::writePlaytestFile(home / "试 玩.playtest", {"id", "手感", {preset, preset}, 2, 60});

    Products products;
    for (
        const char* line : {
            R"(simulate "漂移 1" --workspace "工作 区" --runs 5 --max-time 12.5 --db "数据 库.sqlite" --json)",
            R"(import-runs --db "数据 库.sqlite" "日 志.csv" --json)",
            R"(merge --db "数据 库.sqlite" "试 玩.playtest" --json)",
            R"(replay --db "数据 库.sqlite" 1 --json)",
            R"(compare --db "数据 库.sqlite" --player casual --json)",
            R"(compare --db "数据 库.sqlite" --player casual)",
            R"(report --db "数据 库.sqlite" --player casual -o "报 告/报 告.html")",
            R"(export-runs --db "数据 库.sqlite" -o "导 出.csv")",
            R"(import-runs --db "副 本.sqlite" "导 出.csv" --json)",
            R"(export-runs --db "副 本.sqlite" -o "再 导出.csv")",
            R"(export-unity "工作 区/presets/漂移 1.json" -o "游 戏/Assets/手 感" --json)",
            R"(import-unity "游 戏/Assets/手 感/GameBalance.asset" -o "回 来.json" --json)",
        }) {
        const Reply reply = start(FEELBENCH_CLI, QProcess::splitCommand(QString(line)), locale, home);
        if (reply.status != 0)
            throw std::runtime_error(fmt::format("{}: {}: {}", locale.toStdString(), line, reply.err));
        products[line] = withoutClockReadings(replaced(reply.out, textOf(home), "~"));
    }
    addFiles(products, home);
    return products;
}

/// As QApplication leaves the process for a person with that locale.
class ProcessLocale {
public:
    explicit ProcessLocale(const QString& name) : before_(std::setlocale(LC_ALL, nullptr)) {
        if (std::setlocale(LC_ALL, qPrintable(name)) == nullptr)
            throw std::runtime_error("there is no locale " + name.toStdString());
        QLocale::setDefault(QLocale(name));
    }
    ProcessLocale(const ProcessLocale&) = delete;
    ProcessLocale& operator=(const ProcessLocale&) = delete;
    ~ProcessLocale() {
        std::setlocale(LC_ALL, before_.c_str());
        QLocale::setDefault(QLocale::system());
    }

private:
    std::string before_;
};

/// Types values in the window, and writes them out and reads them back as it does.
Products windowUnder(const QString& locale) {
    const ProcessLocale inForce(locale);
    Workbench bench(builtInGames(), "Classic");
    bench.type("world.perlinScale", "1,05");
    bench.type("car.mass", "1234.5");
    const Preset& edited = bench.document().edited();

    const Scratch folder;
    writeFileAtomically(folder / "预 设.json", formatPreset(edited));
    unity::writeExport(unity::planExport({{edited}, folder / "游 戏"}));
    std::vector<std::string> warnings;
    const Values values = gamePresets(builtInGames()).read(folder / "预 设.json", warnings).values;

    Products products{{"revision", values.revision()}};
    for (const char* key : {"world.perlinScale", "car.mass"})
        products[key] = bench.control<QLineEdit>(key).text().toStdString();
    addFiles(products, folder.path());
    return products;
}

void expectSame(const Products& found, const Products& expected) {
    QCOMPARE(found.size(), expected.size());
    for (const auto& [name, text] : expected)
        QVERIFY2(found.contains(name) && found.at(name) == text, name.c_str());
}

} // namespace

class LocaleTest : public QObject {
    Q_OBJECT

private slots:
    /// The locales are kept in the build folder, as each takes seconds to make.
    void initTestCase() {
        const fs::path folder = FEELBENCH_LOCALES;
        fs::create_directories(folder);
        for (const QString& language : kLanguages) {
            const fs::path locale = folder / (language.toStdString() + ".UTF-8");
            if (fs::exists(locale))
                continue;
            QVERIFY2(QProcess::execute("localedef",
                                       {"-i", language, "-f", "UTF-8", (folder / "new").c_str()}) == 0,
                     "localedef failed; on Debian it needs the package locales");
            fs::rename(folder / "new", locale);
        }
        qputenv("LOCPATH", FEELBENCH_LOCALES);
        applyTheme();
    }

    void theLocalesAreReallyInForce() {
        const Scratch folder;
        QCOMPARE(start("locale", {"decimal_point"}, "de_DE.UTF-8", folder.path()).out, ",\n");
        QCOMPARE(start("locale", {"country_ab2"}, "zh_CN.UTF-8", folder.path()).out, "CN\n");
        QCOMPARE(start("locale", {"charmap"}, "C", folder.path()).out, "ANSI_X3.4-1968\n");
        const ProcessLocale german("de_DE.UTF-8");
        QCOMPARE(std::strtod("1,5", nullptr), 1.5);
        QCOMPARE(QLocale().toString(1.5), "1,5");
        const ProcessLocale turkish("tr_TR.UTF-8");
        QVERIFY(std::toupper('i') != 'I');
    }

    void theCommandLineGivesTheSameEverywhere() {
        Products plain = commandLineUnder("C");
        QCOMPARE(plain["回 来.json"], formatPreset(chinesePreset()));
        QCOMPARE(plain["再 导出.csv"], plain["导 出.csv"]);
        VERIFY_CONTAINS(plain["导 出.csv"], ",1234.5,");
        VERIFY_CONTAINS(plain["报 告/报 告.html"], "漂移 1");
        for (const char* locale : {"de_DE.UTF-8", "zh_CN.UTF-8"})
            expectSame(commandLineUnder(locale), plain);
    }

    void theWindowGivesTheSameEverywhere() {
        Products plain = windowUnder("C");
        QCOMPARE(plain["revision"], chinesePreset().values.revision());
        QCOMPARE(plain["car.mass"], "1234.5 kg");
        for (const QString& language : kLanguages)
            expectSame(windowUnder(language + ".UTF-8"), plain);
    }

    void aValueCanBeTypedOnAChineseKeyboard() {
        Workbench bench;
        auto& entry = bench.control<QLineEdit>("car.mass");
        entry.selectAll();
        entry.insert("２５０。５");
        QTest::keyClick(&entry, Qt::Key_Return);
        QCOMPARE(bench.valueOf("car.mass"), 250.5);
    }

    /// It can only say what is wrong with the file if the path reached it whole.
    void theWindowOpensAChinesePathUnderAnyLocale() {
        const Scratch folder;
        writeBytes(folder / "试 玩.playtest", std::string(1000, 'x'));
        for (const char* locale : {"C", "de_DE.UTF-8", "zh_CN.UTF-8"}) {
            const Reply reply =
                start(FEELBENCH_WINDOW, {"--playtest", "试 玩.playtest"}, locale, folder.path());
            QCOMPARE(reply.status, 2);
            VERIFY_CONTAINS(reply.err, "试 玩.playtest");
            VERIFY_CONTAINS(reply.err, "SQLite");
        }
    }
};

QTEST_MAIN(LocaleTest)
#include "LocaleTest.moc"
