#pragma once

#include "app/core/playtest/Storage.h"
#include "simcore/players/HumanLimits.h"
#include "simcore/run/Player.h"
#include "simcore/run/Run.h"
#include "simcore/run/SimulationSource.h"
#include "telemetry/Database.h"

#include <fmt/format.h>

/// Good files that use all of their format, for damaging, and words to damage them with.
namespace feelbench::test {

inline const std::vector<std::string_view> kJsonWords{
    "null", "true",     "1e999",   "-0", "1e-320", "9999999999999999999", "[]",
    "{}",   "\\u0000",  "\\ud800", "//", "/*",     "\"name\": 1,",        "\"unity\": {},",
    "困难", "\xC0\xA7", "，",      "“",  "\r",     "\n<<<<<<< a\n",       "\xEF\xBB\xBF"};

inline const std::vector<std::string> kPresetSamples{
    R"({"format": "feelbench-preset", "version": 1, "game": "tunnel", "name": "赛车", "notes": "a\nb",
  "values": {
    "world.dimensions.x": 32, // a comment
    "world.perlinScale": "1,05",
    "world.spawnRule": "perVertex",
    "car.lockRoll": true,
    "from.the.future": {"a": [1, "é"]}
  },
  "unity": {"project": "Road", "scripts": {"Car": {"class": "Car", "fields": ["turn"]}},
    "fields": {"car.rotateSpeed": [{"role": "Car", "field": "turn", "type": "int", "factor": -2}]},
    "fixedByCode": {"world.spawnRule": "perVertex"}}})",
    R"({"format": "feelbench-preset", "game": "stack", "values": {"block.speed": 1.25e1}})"};

inline std::vector<std::string> playerSamples() {
    return {formatPreset(playerPresets().shipped.front()),
            R"({"format": "feelbench-player", "name": "新手", "notes": "é", "values": {"other": [0]}})"};
}

inline const std::vector<std::string_view> kCsvWords{
    "\"\"", "NA",   "1e308",  "-0",       "1,234",        "9223372036854775808",
    "1900", "9999", "+14:00", "-14:00",   "pm",           "'=",
    "\t",   "\r\n", "困难",   "\xC0\xA7", "\xEF\xBB\xBF", "１",
    "，",   "年",   "sep=",   "#"};

inline const std::vector<std::string> kCsvSamples{
    "preset,duration,outcome,person,startedAt,uuid,seed,player,playerValues,timeLimit,angle\n"
    "'=1+1,0.3,flip,\"NA\",2024-02-29T23:59:59.999Z,u-1,,human,,,-1e-7\n"
    "\"a, \"\"é\"\"\",1.234,timeLimit,,,,9007199254740993,casual,\"a=1\nb=2\",300,\n",
    "sep=;\r\nWeek 3;;\r\nPreset;Duration (s);Died;Started at;Score;Game\r\n"
    "Hills;1:05,5;WAHR;31.01.2024 18:30;1.234;tunnel\r\nZen;7,25;0;1/25/24 6:30 PM +02:00;12;stack\r\n",
    "preset\tduration\tdied\tstartedAt\n困难\t１２．５\t是\t2024年1月31日 下午6:30\n"};

/// One that a made-up person has played half of.
inline std::string playtestSample() {
    using namespace playtest;
    const GameDescription& game = findGame(builtInGames(), "stack");
    const Values values(game.schema());
    const Playtest made{"test", "手感", {{&game, "A", values}, {&game, "乙", values}}, 4, 60};
    Sitting sitting = Sitting::begin(made, "sitting", "测试者");
    for (std::size_t round = 0; round < 2; ++round) {
        const RunSetup setup(game, values);
        const Series series = Series::of(setup, made.arms[sitting.armOf(round)].name, "human");
        sitting.rounds.push_back(
            {std::make_shared<const Series>(series),
             Run(setup, sitting.seedOf(round)).finish(*simulationOf(game).makeBot(HumanLimits(), 1)),
             {},
             fmt::format("run {}", round),
             sitting.person});
    }
    sitting.answers.push_back({Choice::First, {{{2, 5}, {4, 1}}}, "好"});
    Database database = Database::inMemory();
    store(database, made, sitting);
    return database.bytes();
}

} // namespace feelbench::test
