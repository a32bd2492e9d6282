using System;
using System.Linq;
using UnityEngine;

namespace Feelbench
{
    /// <summary>Plays the asset's difficulty bands, by writing the game's own speed and chance fields.</summary>
    [AddComponentMenu("Feelbench/Band Driver")]
    [DefaultExecutionOrder(-31000)]
    [DisallowMultipleComponent]
    [RequireComponent(typeof(BalanceApplier))]
    public sealed class BandDriver : MonoBehaviour
    {
        /// <summary>Seconds between two searches for the pieces' movers, while the speed changes.</summary>
        const double SpeedInterval = 0.1;

        static readonly Target PieceSpeed = new Target("BasicMovement", "movespeed");

        [Tooltip("How many pieces the game keeps built, counting the one that the car is in.")]
        public int piecesBuilt = 2;

        GameBalance balance;
        BandClock clock;
        bool perVertex;
        Slot chance, acceleration, gateChance, speed, score;
        double firstChance, plainAcceleration, plainGateChance, plainSpeed;
        double seconds, metres, speedSetAt;
        double speedLevel = 1;
        int nextPiece;
        double falls;

        /// <summary>The multiplier that the game's speed has now.</summary>
        public double SpeedLevel => speedLevel;

        void Awake()
        {
            balance = GetComponent<BalanceApplier>().Applied as GameBalance;
            if (balance == null || balance.bandsCount == 0)
                return;

            // The fields, not the asset: the applier may have left some as they were.
            var cast = new Cast(balance.Wiring);
            perVertex = Odds.IsPerVertex(balance, cast);
            chance = Find(cast, nameof(balance.worldStartObstacleChance), out firstChance);
            acceleration = Find(cast, nameof(balance.worldObstacleChanceAcceleration), out plainAcceleration);
            if (acceleration == null)
                plainAcceleration = 0;
            gateChance = Find(cast, nameof(balance.worldGateChance), out plainGateChance);
            speed = Find(cast, nameof(balance.movementSpeed), out plainSpeed);
            if (balance.bandsBy == GameBalance.BandsBy.Score)
                FindScore();

            clock = new BandClock(balance);
            nextPiece = piecesBuilt;
            falls = piecesBuilt * clock.Levels.Acceleration;
            acceleration?.Set(plainAcceleration * clock.Levels.Acceleration);
            SetChances(firstChance);
            SetSpeed();
        }

        void LateUpdate()
        {
            if (clock == null)
                return;
            seconds += Time.deltaTime;
            metres += Math.Abs(plainSpeed) * speedLevel * Time.deltaTime;
            clock.Advance(seconds, score?.Get() ?? 0);

            double pieceLength = balance.worldDimensionsY * balance.worldScale * Math.PI;
            for (; nextPiece < Math.Floor(metres / pieceLength) + piecesBuilt; nextPiece++)
                falls += clock.Levels.Acceleration;

            // The first pieces are built. From here on N falls in this script, where no band is mixed into it.
            acceleration?.Set(0);
            SetChances(FallenChance());
            if (seconds - speedSetAt >= SpeedInterval)
                SetSpeed();
        }

        double FallenChance()
        {
            double fallen = firstChance - plainAcceleration * falls;
            if (balance.worldRoundChance)
            {
                // From the second piece on, a rounded N falls by the same whole step each time.
                Func<double, double> next = n => Math.Round(n - plainAcceleration, MidpointRounding.ToEven);
                double second = next(next(firstChance));
                fallen = falls < 1 ? firstChance
                    : falls < 2 ? next(firstChance)
                    : second - (second - next(second)) * (Math.Floor(falls) - 2);
            }
            return Math.Max(fallen, Math.Min(balance.worldMinObstacleChance, firstChance));
        }

        void SetChances(double plainChance)
        {
            Levels levels = clock.Levels;
            var odds = new Odds(perVertex, plainChance, plainGateChance, levels.Obstacles, levels.Gates);
            chance?.Set(odds.ObstacleChance);
            gateChance?.Set(odds.GateChance);
        }

        // Each piece may have a mover with its own copy of the speed, and they must stay in step.
        void SetSpeed()
        {
            if (speed == null || clock.Levels.Speed == speedLevel)
                return;
            speedLevel = clock.Levels.Speed;
            speedSetAt = seconds;
            foreach (Slot mover in new Cast(balance.Wiring).SlotsOf(PieceSpeed))
                mover.Set(Math.Sign(mover.Get()) * Math.Abs(plainSpeed) * speedLevel);
            speed.Set(plainSpeed * speedLevel);
        }

        Slot Find(Cast cast, string field, out double value)
        {
            Slot slot = balance.Wiring.Routes.Where(route => route.Field == field)
                .SelectMany(route => route.Targets)
                .SelectMany(cast.SlotsOf)
                .FirstOrDefault();
            if (slot == null)
                Debug.LogWarning($"Feelbench: the scene has no field for {field}, so no band changes it.", this);
            value = slot?.Get() ?? balance.NumberOf(field);
            return slot;
        }

        void FindScore()
        {
            score = Cast.AllScripts()
                .Where(script => script.gameObject.activeInHierarchy)
                .SelectMany(script => balance.Wiring.ScoreFields.Select(name => Slot.InScript(script, name)))
                .FirstOrDefault(slot => slot != null);
            if (score == null)
                Debug.LogWarning("Feelbench: the bands go by score, and no script has a score field.", this);
        }
    }
}
