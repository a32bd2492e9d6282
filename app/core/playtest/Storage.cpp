#include "app/core/playtest/Storage.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/files/Unicode.h"
#include "telemetry/RunWriter.h"
#include "telemetry/Statements.h"

namespace feelbench::playtest {
namespace {

void insertPlaytest(SQLite::Database& sql, const Playtest& playtest) {
    check(playtest);
    const GameInfo& game = playtest.game().info();
    SQLite::Statement insert(sql, "INSERT INTO playtest VALUES (?, ?, ?, ?, ?, ?, "
                                  "strftime('%Y-%m-%dT%H:%M:%fZ')) ON CONFLICT DO NOTHING");
    rebind(insert, playtest.uuid, playtest.name, game.id, game.rulesVersion, playtest.rounds,
           playtest.roundSeconds);
    if (insert.exec() == 0)
        return;
    SQLite::Statement insertArm(sql, "INSERT INTO arm VALUES (?, ?, ?, ?)");
    for (int number = 1; const Preset& arm : playtest.arms) {
        // The designer's notes and the path of their Unity project are not for testers.
        const std::string snapshot = formatPreset({arm.game, arm.name, arm.values});
        rebind(insertArm, playtest.uuid, number++, arm.name, snapshot).exec();
    }
}

void insertSitting(SQLite::Database& sql, const Playtest& playtest, const Sitting& sitting) {
    SQLite::Statement insert(sql, "INSERT INTO sitting VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
    rebind(insert, sitting.uuid, playtest.uuid, sitting.person).exec();

    SQLite::Statement insertRound(sql, "INSERT INTO round VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING");
    for (int round = 0; round < std::ssize(sitting.rounds); ++round)
        rebind(insertRound, sitting.uuid, round + 1, sitting.armOf(round) + 1, sitting.rounds[round].uuid)
            .exec();

    SQLite::Statement insertAnswer(sql, "INSERT INTO answer VALUES (?, ?, ?, nullif(?, 0), nullif(?, 0), "
                                        "nullif(?, 0), nullif(?, 0), nullif(?, '')) ON CONFLICT DO NOTHING");
    for (int pair = 1; const Answer& answer : sitting.answers) {
        const auto& [first, second] = answer.ratings;
        rebind(insertAnswer, sitting.uuid, pair++, static_cast<int>(answer.choice),
               first.difficulty.value_or(0), first.fun.value_or(0), second.difficulty.value_or(0),
               second.fun.value_or(0), answer.comment)
            .exec();
    }
}

/// Its presets have the names that they had then.
std::chrono::system_clock::time_point timeOfMaking(Database& database, const Playtest& playtest) {
    SQLite::Statement query(database.sql(), "SELECT round((julianday(createdAt) - julianday('1970-01-01')) "
                                            "* 86400000) FROM playtest WHERE uuid = ?");
    rebind(query, playtest.uuid).executeStep();
    return std::chrono::system_clock::time_point(std::chrono::milliseconds(query.getColumn(0).getInt64()));
}

/// SQLite keeps whatever bytes it is given, and the file comes from another computer.
std::string textIn(const SQLite::Column& column) {
    return wellFormed(column.getString());
}

std::vector<Preset> loadArms(Database& database, const std::string& uuid, GameList games) {
    SQLite::Statement query(database.sql(),
                            "SELECT number, preset FROM arm WHERE playtest = ? ORDER BY number");
    std::vector<Preset> arms;
    for (rebind(query, uuid); query.executeStep();) {
        const std::string source = localised("preset {}", arms.size() + 1);
        if (query.getColumn(0).getInt() != std::ssize(arms) + 1)
            throw InputError(localised("{} is missing", source));
        std::vector<std::string> warnings;
        arms.push_back(parsePreset(query.getColumn(1).getString(), source, games, warnings));
        if (!warnings.empty())
            throw InputError(localised("it may need a newer Feelbench: {}", warnings.front()));
    }
    return arms;
}

std::optional<int> ratingIn(const SQLite::Column& column) {
    return column.isNull() ? std::nullopt : std::optional(column.getInt());
}

} // namespace

void store(Database& database, const Playtest& playtest) {
    database.write([&] { insertPlaytest(database.sql(), playtest); });
}

void store(Database& database, const Playtest& playtest, const Sitting& sitting) {
    // A round shows in the views only once its run is there, so stopping between the two leaves no half.
    database.write([&] {
        insertPlaytest(database.sql(), playtest);
        insertSitting(database.sql(), playtest, sitting);
    });
    storeRuns(database, sitting.rounds, database.guarded([&] { return timeOfMaking(database, playtest); }));
}

std::vector<Listing> listPlaytests(Database& database) {
    return database.guarded([&] {
        SQLite::Statement query(database.sql(), "SELECT uuid, name FROM playtest ORDER BY createdAt DESC");
        std::vector<Listing> listings;
        while (query.executeStep())
            listings.push_back({query.getColumn(0).getString(), textIn(query.getColumn(1))});
        return listings;
    });
}

Playtest loadPlaytest(Database& database, const std::string& uuid, GameList games) {
    return database.guarded([&] {
        try {
            SQLite::Statement query(
                database.sql(), "SELECT name, rounds, timeLimit, rulesVersion FROM playtest WHERE uuid = ?");
            if (!rebind(query, uuid).executeStep())
                throw InputError(localised("it is not there"));
            Playtest playtest{uuid, textIn(query.getColumn(0)), loadArms(database, uuid, games),
                              query.getColumn(1).getInt(), query.getColumn(2).getInt()};
            check(playtest);
            const int madeFor = query.getColumn(3).getInt();
            if (const int rules = playtest.game().info().rulesVersion; rules != madeFor)
                throw InputError(localised(
                    "it was made for version {} of the game's rules, and this Feelbench has version {}",
                    madeFor, rules));
            return playtest;
        } catch (const InputError& error) {
            throw InputError(
                localised("{}: the playtest cannot be played: {}", database.name(), error.what()));
        }
    });
}

Evidence loadEvidence(Database& database, const std::string& uuid) {
    return database.guarded([&] {
        Evidence evidence;
        SQLite::Statement arms(database.sql(), "SELECT name FROM arm WHERE playtest = ? ORDER BY number");
        for (rebind(arms, uuid); arms.executeStep();)
            evidence.arms.push_back(textIn(arms.getColumn(0)));
        const auto armIn = [&](const SQLite::Column& column) {
            if (column.getInt() < 1 || column.getInt() > std::ssize(evidence.arms))
                throw InputError(
                    localised("{}: a round is of a preset that its playtest lacks", database.name()));
            return column.getInt() - 1;
        };

        SQLite::Statement rounds(
            database.sql(), "SELECT played.person, arm, played.duration, played.died, startedAt FROM "
                            "playtestRounds AS played JOIN run ON run.id = played.run WHERE playtest = ?");
        for (rebind(rounds, uuid); rounds.executeStep();)
            evidence.rounds.push_back({textIn(rounds.getColumn(0)), armIn(rounds.getColumn(1)),
                                       rounds.getColumn(2).getDouble(), rounds.getColumn(3).getInt() != 0,
                                       rounds.getColumn(4).getInt64()});

        SQLite::Statement answers(database.sql(), R"sql(
            SELECT person, firstArm, secondArm, CASE choice WHEN 'first' THEN 1 WHEN 'second' THEN 2 ELSE 0 END,
                   firstDifficulty, firstFun, secondDifficulty, secondFun, comment
            FROM playtestAnswers WHERE playtest = ? ORDER BY person, sitting, pair)sql");
        const auto at = [&](int column) { return answers.getColumn(column); };
        for (rebind(answers, uuid); answers.executeStep();) {
            const Ratings first{ratingIn(at(4)), ratingIn(at(5))};
            const Ratings second{ratingIn(at(6)), ratingIn(at(7))};
            evidence.answers.push_back(
                {textIn(at(0)),
                 {armIn(at(1)), armIn(at(2))},
                 {static_cast<Choice>(at(3).getInt()), {first, second}, textIn(at(8))}});
        }
        return evidence;
    });
}

} // namespace feelbench::playtest
