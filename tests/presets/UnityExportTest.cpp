#include "presets/unity/Export.h"
#include "tests/support/Scratch.h"
#include "tests/support/Tunnel.h"

#include <QRegularExpression>

using namespace feelbench;
using namespace feelbench::test;
namespace fs = std::filesystem;

namespace {

Preset presetWith(const Changes& changes = {}) {
    return {&tunnel::game(), "Mine", tunnelValues(changes)};
}

void exportTo(const Scratch& folder, const Preset& preset = presetWith()) {
    unity::writeExport(unity::planExport(preset, folder.path()));
}

QStringList captures(const fs::path& file, const char* pattern) {
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    QStringList found;
    for (const QRegularExpressionMatch& match : expression.globalMatch(QString::fromStdString(bytesOf(file))))
        found << match.captured(1);
    return found;
}

QString guidIn(const fs::path& file) {
    return captures(file, R"(guid: ([^,\s]+))").value(0);
}

/// The text before an asset's own fields, or all of a .meta, without its GUID.
std::string layoutOf(const fs::path& file) {
    const std::string text = replaced(bytesOf(file), guidIn(file).toStdString(), "GUID");
    return text.substr(0, text.find("m_EditorClassIdentifier:"));
}

int foreignFilesIn(const Scratch& folder) {
    return static_cast<int>(std::ranges::count(unity::planExport(presetWith(), folder.path()), true,
                                               &unity::ExportFile::foreign));
}

} // namespace

class UnityExportTest : public QObject {
    Q_OBJECT

private slots:
    void theLayoutIsThatOfAssetsWhichUnityWrote() {
        const fs::path samples = kOutsideData / "unity/assets";
        if (!fs::exists(samples))
            QSKIP("Unity's own assets are not here");
        const Scratch folder;
        exportTo(folder);
        for (const char* sample :
             {"nitzanwilnai+SwarmStorm-Jobs/Assets/Data", "bioid-ID+MiniProject/Assets/Resources"})
            for (const char* file : {"GameBalance.asset", "GameBalance.asset.meta"})
                QCOMPARE(layoutOf(folder / file).c_str(), layoutOf(samples / sample / file).c_str());
    }

    void theAssetHasExactlyTheFieldsOfTheClass() {
        const Scratch folder;
        exportTo(folder);
        QStringList fields = captures(folder / "GameBalance.cs", R"(^    public \w+ (\w+) =)");
        QCOMPARE(captures(folder / "GameBalance.asset", R"(^  (?!m_)(\w+):)"), fields);
        QCOMPARE(fields.size(), std::ssize(tunnel::game().schema()) + 4);
        QCOMPARE(fields.removeDuplicates(), 0);
    }

    void valuesAreWrittenAsUnityWritesThem() {
        const Scratch folder;
        exportTo(folder, presetWith({"world.perlinScale=1.05", "car.lockRoll=true",
                                     "world.spawnRule=perVertex", "car.spring=1e7"}));
        for (const char* line : {"  worldPerlinScale: 1.05\n", "  carLockRoll: 1\n", "  worldSpawnRule: 1\n",
                                 "  carSpring: 10000000\n"})
            VERIFY_CONTAINS(bytesOf(folder / "GameBalance.asset"), line);
        VERIFY_CONTAINS(bytesOf(folder / "GameBalance.cs"), "enum WorldSpawnRule { Slots, PerVertex }");
    }

    void guidsAreTheSameEverywhereAndTheAssetPointsToItsScript() {
        const Scratch here;
        const Scratch there;
        exportTo(here);
        exportTo(there, presetWith({"car.mass=900"}));
        const QString script = guidIn(here / "GameBalance.cs.meta");
        QVERIFY(QRegularExpression("^[0-9a-f]{32}$").match(script).hasMatch());
        QCOMPARE(guidIn(here / "GameBalance.asset"), script);
        QVERIFY(guidIn(here / "GameBalance.asset.meta") != script);
        for (const char* meta : {"GameBalance.cs.meta", "GameBalance.asset.meta"})
            QCOMPARE(guidIn(there / meta), guidIn(here / meta));
    }

    void existingMetaFilesAreKept() {
        for (const std::string guid : {"00000000000000001000000000000000", "DHxJsi+tUH/8WnZ0aA=="}) {
            const Scratch folder;
            const std::string meta = "fileFormatVersion: 2\r\nguid: " + guid + "\r\n";
            writeBytes(folder / "GameBalance.cs.meta", meta);
            writeBytes(folder / "GameBalance.asset.meta", meta);
            exportTo(folder);
            QCOMPARE(bytesOf(folder / "GameBalance.cs.meta"), meta);
            QCOMPARE(bytesOf(folder / "GameBalance.asset.meta"), meta);
            VERIFY_CONTAINS(bytesOf(folder / "GameBalance.asset"), "guid: " + guid + ", type: 3}");
        }
    }

    void aScriptMetaWithoutAGuidStopsTheExport() {
        const Scratch folder;
        writeBytes(folder / "GameBalance.cs.meta", "");
        VERIFY_CONTAINS(refusalOf([&] { exportTo(folder); }), "GameBalance.cs.meta: it has no guid");
        QVERIFY(!fs::exists(folder / "GameBalance.asset"));
    }

    void aNewValueRewritesOnlyTheAsset() {
        const Scratch folder;
        exportTo(folder);
        writeBytes(folder / "GameBalance.cs", replaced(bytesOf(folder / "GameBalance.cs"), "\n", "\r\n"));
        for (const unity::ExportFile& file : unity::planExport(presetWith({"car.mass=900"}), folder.path())) {
            QCOMPARE(file.unchanged, file.path.extension() != ".asset");
            QVERIFY(!file.foreign);
        }
    }

    void namesAndNotesStayText() {
        const Scratch folder;
        exportTo(folder, {&tunnel::game(), "a: \"é\" #1", tunnelValues(), "\\\n  carMass: 1"});
        const std::string asset = bytesOf(folder / "GameBalance.asset");
        VERIFY_CONTAINS(asset, "  presetName: \"a: \\\"\\u00E9\\\" #1\"\n");
        VERIFY_CONTAINS(asset, "  notes: \"\\\\\\u000A  carMass: 1\"\n");
    }

    void theUsersOwnFilesAreRecognised() {
        const Scratch folder;
        QCOMPARE(foreignFilesIn(folder), 0);
        writeBytes(folder / "GameBalance.cs", "public class GameBalance {}\n");
        writeBytes(folder / "GameBalance.asset", "MonoBehaviour:\n  presetName: Easy\n  lives: 3\n");
        QCOMPARE(foreignFilesIn(folder), 2);
    }
};

QTEST_APPLESS_MAIN(UnityExportTest)
#include "UnityExportTest.moc"
