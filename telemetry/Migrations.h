#pragma once

#include <array>

namespace feelbench {

/// Entry n takes a database from version n to n + 1. Never change one that has been released.
inline constexpr std::array kMigrations{
    R"sql(
-- A full set of values, presentation too, stored once however many runs use it.
CREATE TABLE valueSet (
    id   INTEGER PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE
);
CREATE TABLE value (
    valueSet INTEGER NOT NULL REFERENCES valueSet,
    key      TEXT NOT NULL,
    value    TEXT NOT NULL,
    PRIMARY KEY (valueSet, key)
) WITHOUT ROWID;

-- Runs that differ only in their seed, and so can be pooled.
CREATE TABLE series (
    id           INTEGER PRIMARY KEY,
    game         TEXT NOT NULL,
    rulesVersion INTEGER NOT NULL,
    preset       TEXT NOT NULL,
    revision     TEXT NOT NULL,
    player       TEXT NOT NULL,
    playerValues TEXT NOT NULL, -- a bot's KEY=VALUE lines that differ from the defaults
    timeLimit    REAL NOT NULL, -- seconds, or 0 for none
    UNIQUE (game, preset, revision, rulesVersion, player, playerValues, timeLimit)
);

CREATE TABLE run (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    series      INTEGER NOT NULL REFERENCES series,
    valueSet    INTEGER REFERENCES valueSet,
    seed        INTEGER,
    uuid        TEXT,    -- NULL for a bot's run, which its series and seed identify
    person      TEXT,
    startedAt   INTEGER, -- milliseconds since 1970
    outcome     TEXT NOT NULL,
    died        INTEGER NOT NULL,
    duration    REAL NOT NULL,
    score       INTEGER,
    distance    REAL,
    angle       REAL,
    speed       REAL,
    edited      INTEGER NOT NULL,
    hadInput    INTEGER,
    fingerprint INTEGER
);
CREATE INDEX runBySeries ON run (series);
CREATE UNIQUE INDEX runByUuid ON run (uuid) WHERE uuid IS NOT NULL;
CREATE UNIQUE INDEX botRunBySeed ON run (series, seed) WHERE uuid IS NULL;

-- Apart from the runs, so that reading those stays quick.
CREATE TABLE input (
    run INTEGER PRIMARY KEY REFERENCES run ON DELETE CASCADE,
    log BLOB NOT NULL
);
CREATE TABLE edit (
    run   INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    step  INTEGER NOT NULL,
    key   TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (run, step, key)
) WITHOUT ROWID;

-- Events would outweigh all the rest, so they are derived by replay, and only for the runs asked for.
CREATE TABLE derivation (
    run INTEGER PRIMARY KEY REFERENCES run ON DELETE CASCADE
);
CREATE TABLE event (
    run       INTEGER NOT NULL REFERENCES derivation ON DELETE CASCADE,
    number    INTEGER NOT NULL, -- from 1, in order of time
    time      REAL NOT NULL,
    kind      TEXT NOT NULL,
    distance  REAL NOT NULL,
    angle     REAL NOT NULL,
    speed     REAL NOT NULL,
    magnitude REAL,
    PRIMARY KEY (run, number)
) WITHOUT ROWID;

CREATE VIEW runs AS
SELECT run.id, game, seed, strftime('%Y-%m-%dT%H:%M:%fZ', startedAt / 1000.0, 'unixepoch') AS startedAt,
       rulesVersion, preset, revision, player, person, outcome, died, duration, score, distance, angle, speed,
       edited, hadInput, uuid, nullif(timeLimit, 0) AS timeLimit, playerValues
FROM run JOIN series ON series.id = run.series;

CREATE VIEW runValues AS
SELECT run.id AS run, key, value FROM run JOIN value USING (valueSet);

-- A revision fixes the gameplay values. The presentation values are those of its latest run.
CREATE VIEW revisionValues AS
SELECT game, preset, revision, key,
       CASE WHEN CAST(value AS REAL) = value THEN CAST(value AS REAL) ELSE value END AS value
FROM (SELECT game, preset, revision,
             max((SELECT max(id) FROM run WHERE run.series = series.id AND valueSet IS NOT NULL)) AS latest
      FROM series GROUP BY game, preset, revision)
CROSS JOIN run ON run.id = latest
CROSS JOIN value USING (valueSet);

CREATE VIEW events AS
SELECT run, number, time, kind, distance, angle, speed, magnitude FROM event;

CREATE VIEW derivedRuns AS
SELECT run, (SELECT count(*) FROM event WHERE event.run = derivation.run) AS events FROM derivation;
)sql",
};

} // namespace feelbench
