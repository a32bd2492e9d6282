#include "simcore/base/Text.h"
#include "simcore/games/Registry.h"
#include "tests/support/Tunnel.h"

#include <QScopeGuard>
#include <QTest>

#include <fmt/format.h>

using namespace feelbench;
using namespace feelbench::test;

namespace {

QString refusalOf(const Changes& changes) {
    try {
        tunnelValues(changes);
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

double parsed(const std::string& key, const std::string& text) {
    return tunnelValues({key + "=" + text}).get(key);
}

} // namespace

class ParamsTest : public QObject {
    Q_OBJECT

private slots:
    void everyDeclarationIsComplete() {
        const Schema& schema = tunnel::game().schema();
        for (std::size_t index = 0; index < schema.size(); ++index) {
            const Param& param = schema[index];
            const char* key = param.key.c_str();
            QVERIFY2(schema.indexOf(param.key) == index, key);
            QVERIFY2(!param.label.empty() && !param.group.empty() && param.help.ends_with('.'), key);
            QVERIFY2(param.limits.contains(param.slider.min) && param.limits.contains(param.slider.max), key);
            QVERIFY2(param.slider.contains(param.defaultValue), key);
            QVERIFY2(!param.logarithmic || param.slider.min > 0, key);
        }
    }

    void theDefaultsAreThoseOfTheReferenceGame() {
        const Changes reference{"world.dimensions.x=32",
                                "world.dimensions.y=48",
                                "world.scale=0.8",
                                "world.perlinScale=0.6",
                                "world.waveHeight=0.6",
                                "world.offset=0",
                                "world.randomness=0.5",
                                "world.transitionLength=5",
                                "world.spawnRule=slots",
                                "world.slots=6",
                                "world.lanes=16",
                                "world.startObstacleChance=5",
                                "world.obstacleChanceAcceleration=0.2",
                                "world.minObstacleChance=1",
                                "world.gateChance=8",
                                "world.showItemDistance=60",
                                "world.shadowHeight=0",
                                "movement.speed=10",
                                "movement.rotateSpeed=30",
                                "movement.rotationAngle=30",
                                "car.rotationAngle=30",
                                "car.rotateSpeed=180",
                                "car.wheelRotateSpeed=360",
                                "car.skidInterval=0.12",
                                "car.skidSize=1",
                                "car.constantBackForce=60",
                                "car.mass=200",
                                "camera.distance=10",
                                "camera.height=3",
                                "camera.rotationDamping=3",
                                "camera.heightDamping=0.7",
                                "camera.startDamping=0.1",
                                "game.reloadDelay=0.6"};
        QCOMPARE(describeChanges(tunnelValues(reference)), "");
    }

    void everyValueReadsBackFromItsTextWithOrWithoutItsUnit() {
        for (Seed seed = 0; seed < 50; ++seed) {
            const Values values = randomTunnelValues(seed, 0.5f);
            for (std::size_t index = 0; index < values.size(); ++index) {
                const Param& param = values.schema()[index];
                QVERIFY2(param.parse(values.text(index)) == values[index], param.key.c_str());
                QVERIFY2(param.parse(param.formatWithUnit(values[index])) == values[index],
                         param.key.c_str());
            }
        }
    }

    void whatIsShownInAnotherLanguageCanBeTypedBackButIsNoPartOfAFile() {
        const GameList games = builtInGames();
        for (const GameDescription* game : games)
            game->schema(); // so that they take their labels in English
        setTranslator([](const std::string& english) { return "«" + english + "»"; });
        const auto inEnglishAgain = qScopeGuard([] { setTranslator({}); });

        for (const GameDescription* game : games) {
            const Values values = scrambled(Values(game->schema()), 1, Spread::Mixed, Draw(1));
            for (std::size_t index = 0; index < values.size(); ++index) {
                const Param& param = values.schema()[index];
                QCOMPARE(param.parseTyped(param.formatWithUnit(values[index])), values[index]);
                QCOMPARE(param.parseTyped(values.text(index)), values[index]);
                QVERIFY(values.text(index).find("«") == std::string::npos);
            }
        }
        const Schema& schema = tunnel::game().schema();
        const Param& chance = schema[schema.indexOf("world.gateChance")];
        QCOMPARE(chance.formatWithUnit(8), "«1 in 8»");
        QCOMPARE(chance.parseTyped("1 in 8"), 8);
        QVERIFY_THROWS_EXCEPTION(InputError, chance.parse("«1 in 8»"));
        QCOMPARE(schema[schema.indexOf("world.spawnRule")].formatWithUnit(0), "«slots»");
    }

    void whatPeopleTypeIsUnderstood() {
        QCOMPARE(parsed("movement.speed", " 12,5 m/s "), 12.5);
        QCOMPARE(parsed("MOVEMENT.Speed", "+1e1"), 10.0);
        QCOMPARE(parsed("world.offset", "−3"), -3.0);
        QCOMPARE(parsed("world.perlinScale", "0,125"), 0.125);
        QCOMPARE(parsed("world.gateChance", "1 in 4"), 4.0);
        QCOMPARE(parsed("world.spawnRule", "PERVERTEX"), 1.0);
        QCOMPARE(parsed("car.lockRoll", "On"), 1.0);
        QCOMPARE(parsed("view.carColour", "#FF8000"), double{0xff8000});
        QVERIFY(!std::signbit(parsed("world.offset", "-0")));
    }

    void bothLimitsAreAllowedAndNothingBeyondThem() {
        for (const Param& param : tunnel::game().schema()) {
            QCOMPARE(param.checked(param.limits.min), param.limits.min);
            QCOMPARE(param.checked(param.limits.max), param.limits.max);
            for (const double bad : {param.limits.min - 1, param.limits.max + 1, std::nan(""), 1e300})
                QVERIFY_THROWS_EXCEPTION(InputError, param.checked(bad));
        }
    }

    void aRefusalGivesTheKeyTheValueAndWhatIsAllowed() {
        QCOMPARE(refusalOf({"movement.speed=900"}),
                 "movement.speed cannot be 900: it must be a number from 0.5 to 200 m/s");
        QCOMPARE(refusalOf({"world.lanes=2.5"}),
                 "world.lanes cannot be 2.5: it must be a whole number from 1 to 256");
        QCOMPARE(refusalOf({"world.spawnRule=random"}),
                 "world.spawnRule cannot be \"random\": it must be one of slots, perVertex");
        QCOMPARE(refusalOf({"car.lockRoll=maybe"}),
                 "car.lockRoll cannot be \"maybe\": it must be true or false");
        QCOMPARE(refusalOf({"speed"}), "\"speed\" must have the form KEY=VALUE");
        QVERIFY(refusalOf({"car.mass=1,000"}).contains("no thousands separator"));
    }

    void malformedTextIsRefused() {
        for (const std::string text :
             {"", "nan", "inf", "1e999", "0x10", "1 2", "+-1", "5 kg", "1.2.3", "\xff"})
            QVERIFY2(refusalOf({"world.offset=" + text}).startsWith("world.offset cannot be"), text.c_str());
        for (const std::string text : {"#12345", "#1234567", "#12345g", "#-12345", "red"})
            QVERIFY2(refusalOf({"view.carColour=" + text}).contains("a colour such as"), text.c_str());
    }

    void anUnknownKeyIsAnsweredWithTheNearest() {
        QCOMPARE(refusalOf({"perlinscal=1"}),
                 "there is no parameter \"perlinscal\"; the nearest is world.perlinScale");
    }

    void aRefusedValueChangesNothing() {
        Values values = tunnelValues();
        QVERIFY_THROWS_EXCEPTION(InputError, values.setText("movement.speed", "fast"));
        QVERIFY_THROWS_EXCEPTION(InputError, values.set("movement.speed", -1));
        QVERIFY(values == tunnelValues());
    }

    void valuesThatDoNotGoTogetherAreRefused() {
        QCOMPARE(refusalOf({"world.waveHeight=10.23"}), "");
        QVERIFY(refusalOf({"world.waveHeight=10.24"}).contains("must be under 10.24 m"));
        QCOMPARE(refusalOf({"world.dimensions.x=99", "world.dimensions.y=499"}), "");
        QVERIFY(refusalOf({"world.dimensions.x=99", "world.dimensions.y=500"}).contains("50100 vertices"));
        QVERIFY(refusalOf({"world.scale=0.1"}).contains("the car does not fit"));
        QVERIFY(refusalOf({"gate.opening=2.17"}).contains("less than gate.width"));
        QVERIFY(refusalOf({"world.dimensions.y=1", "world.slots=9"}).contains("room for at most 8"));
    }

    void theRulesAreCheckedOnlyWhenAllValuesAreIn() {
        QCOMPARE(refusalOf({"gate.opening=3", "gate.width=4"}), "");
    }

    void theRevisionFollowsGameplayValuesOnly() {
        const std::string revision = tunnelValues({"movement.speed=12", "car.mass=300"}).revision();
        QCOMPARE(revision.size(), 12);
        QCOMPARE(tunnelValues({"car.mass=300.0", "camera.height=5", "movement.speed=12"}).revision(),
                 revision);
        QVERIFY(tunnelValues({"movement.speed=12", "car.mass=301"}).revision() != revision);
        // The start of XXH3's published hash of no bytes: the defaults keep it whatever is declared later.
        QCOMPARE(tunnelValues().revision(), "2d06800538d3");
    }

    void textIsFormattedForPeople() {
        QCOMPARE(formatClock(125.9), "02:05");
        QCOMPARE(counted(1, "run"), "1 run");
        QCOMPARE(counted(2400, "run"), "2,400 runs");
        QCOMPARE(lowerCase("ÉCLAIR Ω Я ×"), "éclair ω я ×");
        QCOMPARE(lowerCase("ŁÓDŹ Č Ё \xC5"), "łódź č ё \xC5");
        QCOMPARE(editDistance("Kitten", "sitting"), 3);
        QCOMPARE(inQuotes(fmt::format("{:59}é", "a\n")), fmt::format("\"{:59}…\"", "a"));
    }
};

QTEST_APPLESS_MAIN(ParamsTest)
#include "ParamsTest.moc"
