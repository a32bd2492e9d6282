namespace Feelbench
{
    using System;
    using System.Linq;
    using UnityEngine;

    public enum Spawn { Nothing, Obstacle, Gate }

    /// <summary>Decides what a place holds, by the asset's spawn rules and path. The game calls Roll.</summary>
    [AddComponentMenu("Feelbench/Spawn Rules")]
    [DefaultExecutionOrder(-31000)]
    [DisallowMultipleComponent]
    [RequireComponent(typeof(BalanceApplier))]
    public sealed class SpawnRules : MonoBehaviour
    {
        const float PatienceSeconds = 5;

        enum Measure { Slope, Curvature, Speed }

        sealed class Condition
        {
            public Measure When;
            public bool Above;
            public float Threshold, Reach, Obstacles, Gates;

            public bool Holds(float value) => Above ? value > Threshold : value < Threshold;
        }

        static SpawnRules current;

        GameBalance balance;
        BandDriver bands;
        Condition[] rules = { };
        SafePath path;
        bool perVertex;
        bool expectsCall, expectsPlace;
        float waited;

        /// <summary>Call this in place of the game's own two rolls.</summary>
        /// <param name="rise">How far the ground stands toward the axis, in metres, in the place's column and
        /// that many rings further along. It is asked for 1, 0, and as far back as a rule reaches.</param>
        /// <param name="obstacleChance">The game's own "1 in N" as it is now, and so is gateChance.</param>
        public static Spawn Roll(Func<int, float> rise, float obstacleChance, float gateChance)
        {
            if (current == null)
                throw new InvalidOperationException("Feelbench: add Spawn Rules beside the Balance Applier.");
            Odds odds = current.OddsAt(rise, obstacleChance, gateChance);
            float roll = Draw();
            return roll < odds.Obstacle ? Spawn.Obstacle : roll < odds.Obstacle + odds.Gate ? Spawn.Gate : Spawn.Nothing;
        }

        /// <summary>The same, but it also keeps the guaranteed path clear.</summary>
        /// <param name="place">Its x and y from the axis before the world has rolled, and as z its distance
        /// from where the car starts.</param>
        public static Spawn Roll(Func<int, float> rise, float obstacleChance, float gateChance, Vector3 place)
        {
            Spawn spawn = Roll(rise, obstacleChance, gateChance);
            current.expectsPlace = false;
            return spawn != Spawn.Nothing && current.path?.Clearance(spawn, place) < 0 ? Spawn.Nothing : spawn;
        }

        /// <summary>As Roll, for a game that draws its own random numbers.</summary>
        public Odds OddsAt(Func<int, float> rise, float obstacleChance, float gateChance)
        {
            expectsCall = false;
            double obstacles = 1;
            double gates = 1;
            foreach (Condition rule in rules)
            {
                if (!Acts(rule, rise))
                    continue;
                obstacles *= rule.Obstacles;
                gates *= rule.Gates;
            }
            return new Odds(perVertex, obstacleChance, gateChance, obstacles, gates);
        }

        void Awake()
        {
            current = this;
            balance = GetComponent<BalanceApplier>().Applied as GameBalance;
            if (balance == null)
                return;
            bands = GetComponent<BandDriver>();
            perVertex = Odds.IsPerVertex(balance, new Cast(balance.Wiring));
            rules = Enumerable.Range(1, balance.spawnRulesCount).Select(Read).ToArray();
            expectsCall = rules.Any();
            expectsPlace = balance.pathGuaranteed;
            path = balance.pathGuaranteed ? new SafePath(balance, Draw) : null;
        }

        void LateUpdate()
        {
            waited += Time.deltaTime;
            if (waited < PatienceSeconds)
                return;
            if (expectsCall)
                Debug.LogWarning("Feelbench: the spawn rules do nothing until the game calls SpawnRules.Roll.", this);
            if (expectsPlace)
                Debug.LogWarning("Feelbench: no path is kept clear until the game gives SpawnRules.Roll the place.", this);
            expectsCall = expectsPlace = false;
        }

        static float Draw() => UnityEngine.Random.value * 0.9999999f; // Unity's can be 1

        bool Acts(Condition rule, Func<int, float> rise)
        {
            if (rule.When == Measure.Speed)
                return rule.Holds(balance.movementSpeed * (bands == null ? 1 : (float)bands.SpeedLevel));

            float spacing = (float)Measures.RingSpacing(balance);
            for (int ring = 0; ring >= -Math.Floor(rule.Reach / spacing); ring--)
            {
                float before = rise(ring - 1), here = rise(ring), after = rise(ring + 1);
                float slope = 100 * (after - before) / (2 * spacing);
                float curvature = 100 * (after - 2 * here + before) / (spacing * spacing);
                if (rule.Holds(rule.When == Measure.Slope ? slope : curvature))
                    return true;
            }
            return false;
        }

        Condition Read(int number)
        {
            Func<string, float> value = field => (float)balance.NumberOf($"spawnRules{number}{field}");
            return new Condition
            {
                When = (Measure)(int)value("When"),
                Above = balance.TextOf($"spawnRules{number}Is") == "Above",
                Threshold = value("Threshold"),
                Reach = value("Reach"),
                Obstacles = value("Obstacles"),
                Gates = value("Gates"),
            };
        }
    }
}
