// Scenarios for the bands and the spawn rules. The cases in FOLDER/*.txt hold what the C++ gave.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Feelbench;
using UnityEngine;
using Object = UnityEngine.Object;

static partial class Scenarios
{
    public static void BandLevels()
    {
        BandClock clock = null;
        foreach (double[] line in Cases("levels", balance => clock = new BandClock(balance)))
        {
            clock.Advance(line[0], line[1]);
            Levels levels = clock.Levels;
            Near(line.Skip(2), levels.Obstacles, levels.Acceleration, levels.Gates, levels.Speed);
        }
    }

    public static void DrivenGame()
    {
        Exact.WorldGenerator generator = null;
        Reference.BasicMovement mover = null;
        Published.Referee referee = null;
        Action<GameBalance> start = balance =>
        {
            Object.All.Clear();
            generator = Add<Exact.WorldGenerator>();
            mover = Add<Reference.BasicMovement>();
            referee = Add<Published.Referee>();
            PlayWith<BandDriver>(balance);
        };
        Time.deltaTime = 0.25f;
        int score = 0;
        foreach (double[] line in Cases("driven", balance => { start(balance); score = 0; }))
        {
            for (; score < line[0]; score++)
                referee.Score();
            generator.startObstacleChance -= 1; // the game's own ramp must not count twice
            Send("LateUpdate");
            Near(line.Skip(1), -mover.movespeed, 1 / generator.startObstacleChance,
                (1 - 1 / generator.startObstacleChance) / generator.gateChance);
        }
    }

    public static void RuledOdds()
    {
        SpawnRules rules = null;
        Action<GameBalance> start = balance =>
        {
            Object.All.Clear();
            rules = PlayWith<SpawnRules>(balance);
        };
        foreach (double[] line in Cases("rules", start))
        {
            // Long odds never reach certainty, so the factors can be read back from them.
            Odds odds = rules.OddsAt(ring => (float)line[3 - ring], 1000, 1000);
            Near(line.Take(2), 1000 * odds.Obstacle, 1000 * odds.Gate / (1 - odds.Obstacle));
        }
    }

    public static void PathClearance()
    {
        GameBalance balance = null;
        SafePath path = null;
        foreach (double[] line in Cases("path", loaded => balance = loaded))
        {
            var numbers = new Queue<double>(line.Skip(1));
            if (line[0] == 0)
                path = new SafePath(balance, () => (float)numbers.Dequeue());
            else
                Near(line.Skip(4), path.Clearance((Spawn)line[0], new Vector3((float)line[1], (float)line[2], (float)line[3])));
        }

        // The car starts at the bottom, and every place would hold an obstacle.
        balance.spawnRulesCount = 0;
        PlayWith<SpawnRules>(balance);
        Equal(SpawnRules.Roll(ring => 0, 1, 1000, new Vector3(0, -12, 5)), Spawn.Nothing);
        Equal(SpawnRules.Roll(ring => 0, 1, 1000, new Vector3(0, 12, 5)), Spawn.Obstacle);
    }

    public static void HookedGame()
    {
        GameBalance balance = Load("GameBalance");
        balance.bandsCount = 1;
        balance.bandsBy = GameBalance.BandsBy.Score;
        balance.bandsBlend = 0;
        balance.bands1From = 2;
        balance.bands1Speed = 2;
        Add<Published.LevelMaker>();
        var umpire = Add<Published.Umpire>();
        PlayWith<BandDriver>(balance).gameObject.AddComponent<RunLogger>();
        var slide = Add<Published.Slide>();
        slide.pace = -17.5f;
        Send("Start");
        Time.deltaTime = 1;
        foreach (float pace in new[] { -17.5f, -35 })
        {
            Published.Umpire.tally += 10;
            Send("LateUpdate");
            Equal(slide.pace, pace);
        }
        umpire.racing = false;
        Send("LateUpdate");
        Equal(File.ReadAllText(RunLog.FilePath).EndsWith("\"death\",2,,,\n", StringComparison.Ordinal), true);
    }

    public static void PublishedDifficulty()
    {
        GameBalance balance = Load("GameBalance-Hills");
        balance.worldStartObstacleChance = 40;
        balance.worldGateChance = 4;
        balance.bandsCount = balance.spawnRulesCount = 1;
        balance.bands1From = 0;
        balance.bands1Obstacles = 3;
        balance.bands1Speed = 2;
        balance.spawnRules1When = GameBalance.SpawnRules1When.Slope;
        balance.spawnRules1Obstacles = 0;
        balance.spawnRules1Gates = 8;
        var generator = Add<Published.LevelMaker>();
        Play(balance);
        Warned("Nothing acts on bandsCount: add a Band Driver");
        Warned("Nothing acts on spawnRulesCount");
        Equal(Debug.Warnings.Any(text => text.Contains("bands1") || text.Contains("spawnRules1")), false);

        // Obstacles go from 3 in 160 to 9 in 160 and gates stay at 1, so an item is 1 in 16 and a gate 1 in 10.
        Object.All.RemoveAll(each => each is BalanceApplier);
        PlayWith<BandDriver>(balance).gameObject.AddComponent<SpawnRules>();
        Equal($"{generator.startObstacleChance} {generator.gateChance}", "16 10");
        Equal(generator.globalSpeed, 2 * balance.movementSpeed);

        Send("Awake");
        Time.deltaTime = 6;
        Send("LateUpdate");
        Warned("do nothing until the game calls");
        Spawn[] downhill = Enumerable.Range(0, 10000).Select(i => SpawnRules.Roll(ring => -ring, 16, 10)).ToArray();
        Equal(downhill.Contains(Spawn.Obstacle), false);
        Equal(Math.Abs(downhill.Count(spawn => spawn == Spawn.Gate) - 500) < 3 * Math.Sqrt(500), true);
    }

    static T PlayWith<T>(GameBalance balance) where T : Component, new()
    {
        var applier = Add<BalanceApplier>();
        applier.assets = new Balance[] { balance };
        T component = applier.gameObject.AddComponent<T>();
        Send("Awake");
        return component;
    }

    // A line is the name of an asset to start on, or numbers.
    static IEnumerable<double[]> Cases(string name, Action<GameBalance> start)
    {
        string[] lines = File.ReadAllLines(Path.Combine(folder, name + ".txt"));
        Equal(lines.Length > 1000, true);
        foreach (string line in lines)
        {
            if (line.StartsWith("GameBalance", StringComparison.Ordinal))
                start(Load(line));
            else
                yield return line.Split(' ').Select(word => double.Parse(word, CultureInfo.InvariantCulture)).ToArray();
        }
    }

    static void Near(IEnumerable<double> expected, params double[] actual)
    {
        if (!expected.Zip(actual, (a, b) => Math.Abs(a - b) <= 1e-5 * (1 + Math.Abs(a))).All(near => near))
            Equal(string.Join(" ", actual), string.Join(" ", expected));
    }
}

namespace Exact
{
    // The reference game's generator, with chances that need no rounding.
    public class WorldGenerator : MonoBehaviour
    {
        public float scale, startObstacleChance, obstacleChanceAcceleration, gateChance;
    }
}
