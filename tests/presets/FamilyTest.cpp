#include "presets/PresetLibrary.h"
#include "tests/support/Scratch.h"

#include <random>

using namespace feelbench;
using namespace feelbench::test;

class FamilyTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        folder_.emplace();
        write("Normal", "", R"("car.mass": 500, "movement.speed": 20)");
        write("Hard", "Normal", R"("movement.speed": 25, "car.mass": 500)");
        write("Brute", "hard", R"("world.gateChance": 9)");
    }

    void aChildHoldsOnlyWhatItOverrides() {
        const Preset brute = open().find("Brute")->preset;
        QCOMPARE(summaryOf(brute), "500 25 9");
        QCOMPARE(formatPreset(brute),
                 "{\n  \"format\": \"feelbench-preset\",\n  \"version\": 2,\n  \"game\": \"tunnel\",\n"
                 "  \"name\": \"Brute\",\n  \"parent\": \"Hard\",\n  \"notes\": \"\",\n"
                 "  \"values\": {\n    \"world.gateChance\": 9\n  }\n}\n");
        VERIFY_CONTAINS(formatPreset(open().find("Normal")->preset), "\"version\": 1");
    }

    void aChangeReachesDescendantsButNotAnOverrideThatWasEqual() {
        PresetLibrary library = open();
        Preset normal = library.find("Normal")->preset;
        normal.values = normal.values.with(std::vector<std::string>{"car.mass=700", "car.spring=9000"});
        library.save(normal);
        for (const Preset& brute : {library.find("Brute")->preset, open().find("Brute")->preset}) {
            QCOMPARE(brute.values.get("car.spring"), 9000);
            QCOMPARE(brute.values.get("car.mass"), 500);
        }
    }

    void aMissingParentOrACircleIsNamed() {
        write("Lost", "Nowhere", "");
        write("Hen", "Egg", "");
        write("Egg", "Hen", "");
        write("Tower", "Stack", "");
        const PresetLibrary library = open();
        QVERIFY(library.find("Lost") == nullptr && library.find("Hen") == nullptr);
        VERIFY_CONTAINS(library.problemWithParentOf("lost").value(),
                        R"(Lost.json: "Nowhere", the parent of "Lost", is missing)");
        VERIFY_CONTAINS(library.problemWithParentOf("Hen").value(), "circle: Hen → Egg → Hen");
        VERIFY_CONTAINS(library.problemWithParentOf("Tower").value(), "another game");
    }

    void aParentCannotBeSavedIntoBreakingAChild() {
        write("Bumpy", "Normal", R"("world.waveHeight": 8)");
        PresetLibrary library = open();
        Preset normal = library.find("Normal")->preset;
        normal.values.set("world.scale", 0.2);
        VERIFY_CONTAINS(refusalOf([&] { library.save(normal); }), R"(with what "Bumpy" inherits)");
    }

    void renamingOrDeletingAParentLosesNothing() {
        PresetLibrary library = open();
        library.rename("Hard", "Tough");
        QCOMPARE(open().find("Brute")->preset.inherited->parent, "Tough");
        library.remove("Tough");
        const Preset brute = open().find("Brute")->preset;
        QCOMPARE(brute.inherited->parent, "Normal");
        QVERIFY(brute.overrides(brute.values.schema().indexOf("car.mass")));
        library.remove("Normal");
        QCOMPARE(summaryOf(open().find("Brute")->preset), "500 25 9");
        VERIFY_CONTAINS(bytesOf(*folder_ / "Brute.json"), "\"version\": 1");

        std::vector<std::string> warnings;
        QCOMPARE(library.readFile(*folder_ / "deleted/tough.json", warnings).values.get("movement.speed"),
                 25);
    }

    void aRenameThatWasCutShortLosesNothing() {
        writeBytes(*folder_ / "Brute.json", formatWhole(open().find("Brute")->preset));
        write("Hard", "Normal", R"("movement.speed": 25)", "Tough");
        QCOMPARE(summaryOf(open().find("Brute")->preset), "500 25 9");
    }

    void aVersionInTheHistoryKeepsWhatItInherited() {
        PresetLibrary library = open();
        library.save(library.find("Brute")->preset);
        Preset hard = library.find("Hard")->preset;
        hard.values.set("movement.speed", 30);
        library.save(hard);
        std::vector<std::string> problems;
        const auto versions = library.historyOf("Brute").entries(hard.game, problems);
        QCOMPARE(versions.size(), 2);
        QCOMPARE(summaryOf(versions[0].preset), "500 25 9");
        QCOMPARE(summaryOf(versions[1].preset) + versions[1].note, "500 30 9Its parent changed");
    }

    void aFileFindsItsParentBesideIt() {
        const Scratch elsewhere;
        std::vector<std::string> warnings;
        QCOMPARE(summaryOf(PresetLibrary(elsewhere.path(), gamePresets(builtInGames()))
                               .readFile(*folder_ / "Brute.json", warnings)),
                 "500 25 9");
    }

    /// Against a plain model: a value is that of the nearest ancestor that sets it.
    void anyFamilyResolvesAsTheNearestSetterSays() {
        constexpr int kMembers = 8;
        for (unsigned seed = 1; seed <= 20; ++seed) {
            std::mt19937 random(seed);
            folder_.emplace();
            std::vector<double> masses;
            for (int member = 0; member < kMembers; ++member) {
                const int parent = member == 0 ? 0 : static_cast<int>(random() % member);
                const bool sets = member == 0 || random() % 2 == 0;
                masses.push_back(sets ? static_cast<double>(300 + random() % 3) : masses[parent]);
                write(fmt::format("P{}", kMembers - member),
                      member == 0 ? "" : fmt::format("P{}", kMembers - parent),
                      sets ? fmt::format(R"("car.mass": {})", masses.back()) : "");
            }
            const int doomed = static_cast<int>(random() % kMembers);
            open().remove(fmt::format("P{}", kMembers - doomed));
            const PresetLibrary library = open();
            for (int member = 0; member < kMembers; ++member)
                if (member != doomed)
                    QCOMPARE(
                        library.find(fmt::format("P{}", kMembers - member))->preset.values.get("car.mass"),
                        masses[member]);
        }
    }

private:
    static std::string summaryOf(const Preset& preset) {
        return fmt::format("{} {} {}", preset.values.get("car.mass"), preset.values.get("movement.speed"),
                           preset.values.get("world.gateChance"));
    }

    void write(const std::string& file, const std::string& parent, const std::string& values,
               const std::string& name = {}) {
        writeBytes(*folder_ / (file + ".json"),
                   fmt::format(R"({{"format": "feelbench-preset", "name": "{}", {} "values": {{{}}}}})",
                               name.empty() ? file : name,
                               parent.empty() ? "" : fmt::format(R"("version": 2, "parent": "{}",)", parent),
                               values));
    }

    PresetLibrary open() const { return {folder_->path(), gamePresets(builtInGames())}; }

    std::optional<Scratch> folder_;
};

QTEST_GUILESS_MAIN(FamilyTest)
#include "FamilyTest.moc"
