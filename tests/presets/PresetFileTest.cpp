#include "presets/Preset.h"
#include "tests/support/Property.h"
#include "tests/support/Scratch.h"
#include "tests/support/Tunnel.h"

using namespace feelbench;
using namespace feelbench::test;

namespace {

/// `values` begins on line 7.
std::string fileWith(std::string_view values) {
    return fmt::format("{{\n"
                       "  \"format\": \"feelbench-preset\",\n"
                       "  \"version\": 1,\n"
                       "  \"game\": \"tunnel\",\n"
                       "  \"name\": \"Café\",\n"
                       "  \"values\": {{\n"
                       "    {}\n"
                       "  }}\n"
                       "}}\n",
                       values);
}

struct Reading {
    std::vector<std::string> warnings;
    Preset preset;

    explicit Reading(std::string_view text)
        : preset(parsePreset(text, "my.json", builtInGames(), warnings)) {}
};

std::string refusalOfText(std::string_view text) {
    return refusalOf([text] { return Reading(text); });
}

Preset readBytes(std::string_view bytes) {
    const Scratch scratch;
    std::vector<std::string> warnings;
    writeBytes(scratch / "my.json", bytes);
    return gamePresets(builtInGames()).read(scratch / "my.json", warnings);
}

std::string inUtf16(const std::string& utf8, bool bigEndian) {
    std::string bytes;
    for (const QChar unit : QString::fromStdString(utf8)) {
        bytes += static_cast<char>(bigEndian ? unit.row() : unit.cell());
        bytes += static_cast<char>(bigEndian ? unit.cell() : unit.row());
    }
    return bytes;
}

std::string anyText() {
    const auto piece =
        rc::gen::element<std::string>("a", " ", "\"", "\\", "\n", "\t", "//", "}", "é", "道", "🏁");
    return fmt::format("{}", fmt::join(*rc::gen::container<std::vector<std::string>>(piece), ""));
}

} // namespace

class PresetFileTest : public QObject {
    Q_OBJECT

private slots:
    void anyPresetReadsBackExactly() {
        checkProperty([] {
            const Preset preset{&tunnel::game(), "Any", randomTunnelValues(*rc::gen::arbitrary<int>(), 0.3f),
                                anyText()};
            const Reading reading(formatPreset(preset));
            RC_ASSERT((reading.preset == preset));
            RC_ASSERT(reading.warnings.empty());
        });
    }

    void savingWritesEveryValueOnALineInDeclaredOrder() {
        const std::string text = formatPreset(Reading(fileWith(R"("world.perlinScale": 1.0500)")).preset);
        VERIFY_CONTAINS(text, "\n    \"world.perlinScale\": 1.05,\n");
        std::size_t position = 0;
        for (const Param& param : tunnel::game().schema()) {
            position = text.find("\n    \"" + param.key + "\": ", position);
            QVERIFY2(position != std::string::npos, param.key.c_str());
        }
    }

    void whatIsMissingTakesItsDefault() {
        const Preset preset = Reading(R"({"format": "feelbench-preset", "values": {}})").preset;
        QVERIFY((preset == Preset{&tunnel::game(), "my", tunnelValues()}));
    }

    void damagedBytesAreReadOrRefusedButNeverCrash() {
        const std::string original = fileWith("\"world.perlinScale\": 1.05,\n\"other\": [{\"a\": null}]");
        checkProperty(
            [&original] {
                std::string bytes = original;
                for (int damage = *rc::gen::inRange(1, 4); damage > 0; --damage)
                    bytes.replace(*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, bytes.size() + 1)),
                                  *rc::gen::inRange<std::size_t>(0, 4),
                                  *rc::gen::resize(3, rc::gen::arbitrary<std::string>()));
                refusalOf([&bytes] { readBytes(bytes); }); // any other exception fails the property
            },
            1000);
        for (std::size_t length = 0; length + 1 < original.size(); ++length)
            VERIFY_CONTAINS(refusalOfText(original.substr(0, length)), "my.json");
    }

    void itReadsTheSameHoweverAnEditorSavedIt() {
        const std::string plain = fileWith(R"("world.perlinScale": 1.05)");
        const Preset expected{&tunnel::game(), "Café", tunnelValues({"world.perlinScale=1.05"})};
        for (const std::string& bytes :
             {plain, "\xEF\xBB\xBF" + plain, replaced(plain, "\n", "\r\n"), replaced(plain, "é", "\xE9"),
              "\xFF\xFE" + inUtf16(plain, false), "\xFE\xFF" + inUtf16(plain, true), inUtf16(plain, false),
              replaced(plain, "world.perlinScale", "WORLD.PERLINSCALE"), replaced(plain, "values", "Values"),
              replaced(plain, "tunnel", "Tunnel"), replaced(plain, "1.05", "\"1,05\""),
              replaced(plain, "1.05", "105e-2 // bumpy")})
            QVERIFY2(readBytes(bytes) == expected, bytes.c_str());
    }

    void aBadValueIsNamedWithItsLineAndWhatIsAllowed() {
        const std::map<std::string, std::string> messages{
            {R"("car.mass": -5)", "car.mass cannot be -5: it must be a number from 1 to 100000 kg"},
            {R"("car.mass": "heavy")", R"(car.mass cannot be "heavy": it must be a number from 1 to)"},
            {R"("car.mass": null)", R"(car.mass cannot be "null": it must be a number)"},
            {R"("car.mass": "1,000")", R"(car.mass cannot be "1,000": it must be a number)"},
            {R"("car.mass": 1e999)", R"("car.mass" cannot be read: number overflow parsing '1e999')"},
            {R"("world.lanes": 2.5)", "world.lanes cannot be 2.5: it must be a whole number from 1 to 256"},
            {R"("car.lockRoll": 2)", R"(car.lockRoll cannot be "2": it must be true or false)"},
            {R"("world.spawnRule": "x")",
             R"(world.spawnRule cannot be "x": it must be one of slots, perVertex)"},
            {R"("World.WaveHeight": 99)", "world.waveHeight cannot be 99: it must be under"}};
        for (const auto& [line, message] : messages)
            VERIFY_CONTAINS(refusalOfText(fileWith(line)), "my.json:7: " + message);
    }

    void aMentionOfAKeyIsNotTakenForItsLine() {
        VERIFY_CONTAINS(refusalOfText(fileWith("// \"car.mass\": 200,\n\"car.mass\": -5")), "my.json:8: ");
        VERIFY_CONTAINS(refusalOfText(replaced(fileWith(R"("car.mass": -5)"), "Café", "car.mass")),
                        "my.json:7: ");
    }

    void slipsOfHandEditingAreNamed() {
        const std::map<std::string, std::string> messages{
            {R"("car.mass": 200,)", "7: not valid JSON: remove the comma"},
            {R"("car.drag": 1,05)", "7: not valid JSON: write numbers with a decimal point"},
            {R"("car.drag": NaN)", R"(7: not valid JSON: "NaN" is not a number)"},
            {R"("world.spawnRule":typo)", R"(7: not valid JSON: "typo" is not a number)"},
            {"“car.drag”: 1", "7: not valid JSON: keys and text go in straight double quotes"},
            {"\"car.drag\": 1,\n\"Car.Drag\": 2", R"(8: "Car.Drag" is given twice)"},
            {"\n<<<<<<< HEAD", "8: an unresolved merge conflict"}};
        for (const auto& [line, message] : messages)
            VERIFY_CONTAINS(refusalOfText(fileWith(line)), "my.json:" + message);
    }

    void otherKindsOfFileAreRefused() {
        const std::string plain = fileWith("");
        VERIFY_CONTAINS(refusalOfText(" \n"), "my.json: the file is empty");
        VERIFY_CONTAINS(refusalOfText("[]"), "not a feelbench-preset file");
        VERIFY_CONTAINS(refusalOfText(replaced(plain, "-preset", "-player")),
                        ":2: not a feelbench-preset file");
        VERIFY_CONTAINS(refusalOfText(replaced(plain, ": 1,", ": 3,")), ":3: a newer Feelbench");
        VERIFY_CONTAINS(refusalOfText(replaced(plain, "tunnel", "chess")), ":4: there is no game \"chess\"");
    }

    void limitsAreStated() {
        VERIFY_CONTAINS(refusalOf([] { readBytes(std::string(17 << 20, ' ')); }), "limit of 16 MB");
        VERIFY_CONTAINS(refusalOfText(std::string(100'000, '[')), "limit of 16 levels");
        VERIFY_CONTAINS(refusalOfText("[" + replaced(std::string(300'000, ','), ",", "{},") + "{}]"),
                        "more lists and objects than the limit of 2000");
        VERIFY_CONTAINS(refusalOfText(replaced(fileWith(""), "Café", std::string(121, 'a'))),
                        "limit of 120 bytes");
    }

    void anUnknownKeyWarnsAndSurvivesASave() {
        const Reading reading(fileWith(R"("world.perlinScael": [1, "two"])"));
        QCOMPARE(reading.warnings.size(), 1U);
        VERIFY_CONTAINS(reading.warnings[0], "my.json:7: there is no parameter \"world.perlinScael\"");
        VERIFY_CONTAINS(reading.warnings[0], "the nearest is world.perlinScale");
        QVERIFY(reading.preset.values == tunnelValues());
        VERIFY_CONTAINS(formatPreset(reading.preset), R"("world.perlinScael": [1,"two"])");
    }

    void aParameterOutsideTheValuesWarns() {
        const Reading reading(replaced(fileWith(""), R"("version": 1)", R"("car.mass": 900)"));
        QCOMPARE(reading.warnings.size(), 1U);
        VERIFY_CONTAINS(reading.warnings[0], R"(my.json:3: "car.mass" is outside "values")");
    }
};

QTEST_APPLESS_MAIN(PresetFileTest)
#include "PresetFileTest.moc"

#include <fmt/ranges.h>
