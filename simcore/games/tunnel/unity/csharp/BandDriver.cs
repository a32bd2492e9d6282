namespace Feelbench
{
    using System;
    using System.Linq;
    using UnityEngine;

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
        bool perVertex, warnedOfMovers;
        Slot chance, acceleration, gateChance, speed, score;
        double firstChance, plainAcceleration, plainGateChance, plainSpeed;
        double seconds, metres, speedSetAt;
        double speedLevel = 1;
        double speedNow;
        int nextPiece;
        double falls;

        /// <summary>The multiplier that the game's speed has now.</summary>
        public double SpeedLevel => speedLevel;

        double Score => score?.Get() ?? 0;

        bool IsOver => Cast.DeathFlag(balance.Wiring)?.Get() > 0;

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
            speedNow = Math.Abs(plainSpeed);
            score = Cast.Score(balance.Wiring);
            if (score == null && balance.bandsBy == GameBalance.BandsBy.Score)
                Debug.LogWarning("Feelbench: the bands go by score, and no script has a score field.", this);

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
            metres += speedNow * Time.deltaTime;
            clock.Advance(seconds, Score);

            double pieceLength = balance.worldDimensionsY * Measures.RingSpacing(balance);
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
            double room = Math.Max(firstChance - balance.worldMinObstacleChance, 0);
            if (balance.worldOvershoot && plainAcceleration > 0)
                room = plainAcceleration * Math.Ceiling(room / plainAcceleration);
            return Math.Max(fallen, firstChance - room) - balance.gateLowersChance * Score;
        }

        void SetChances(double plainChance)
        {
            Levels levels = clock.Levels;
            double plainGates = plainGateChance + balance.gateRaisesGateChance * Score;
            var odds = new Odds(perVertex, plainChance, plainGates, levels.Obstacles, levels.Gates);
            chance?.Set(odds.ObstacleChance);
            gateChance?.Set(odds.GateChance);
        }

        // Each piece may have a mover with its own copy of the speed, and they must stay in step.
        void SetSpeed()
        {
            double wanted = Measures.SpeedAfter(balance, Math.Abs(plainSpeed), Score) * clock.Levels.Speed;
            if (speed == null || wanted == speedNow)
                return;
            speedLevel = clock.Levels.Speed;
            speedNow = wanted;
            speedSetAt = seconds;
            Slot[] hooked = Cast.Hooked(balance.Wiring, "pieceSpeed");
            Slot[] movers = hooked.Any() ? hooked : new Cast(balance.Wiring).SlotsOf(PieceSpeed);
            foreach (Slot mover in movers)
                mover.Set(Math.Sign(mover.Get()) * wanted);
            speed.Set(Math.Sign(plainSpeed) * wanted);

            // Before the first frame there are no pieces yet.
            if (seconds > 0 && movers.All(mover => mover.Get() == 0) && !warnedOfMovers && !IsOver)
            {
                warnedOfMovers = true;
                Debug.LogWarning("Feelbench: no script that moves the pieces was found, so a band's speed does not "
                    + "reach those that are built. Import the project, and export for it.", this);
            }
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
    }
}
