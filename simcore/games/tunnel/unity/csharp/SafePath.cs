namespace Feelbench
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using UnityEngine;

    /// <summary>
    /// The guaranteed path of one run: straight for the safe distance, and then a chain of legs, each of
    /// which is a swerve to the left or right and a straight.
    /// </summary>
    public sealed class SafePath
    {
        /// <summary>Each lap has as many legs to the left as to the right, so it ends where it began.</summary>
        const int LegsPerLap = 8;

        readonly GameBalance balance;
        readonly Func<float> draw;
        readonly Swerve swerve;
        readonly double reach, shortestStep, longestStep, legLength;

        /// <summary>At the start of each leg, in swerves to the right.</summary>
        readonly List<int> positions = new List<int> { 0 };

        /// <param name="draw">Random numbers from 0 up to 1, one for each leg.</param>
        public SafePath(GameBalance balance, Func<float> draw)
        {
            this.balance = balance;
            this.draw = draw;
            // From the car's middle to its furthest corner. The cabin is 0.8 of its width and 0.4 of its length.
            reach = Math.Max(
                Length(balance.carWidth, balance.carHeight, balance.carLength) / 2,
                Length(0.4 * balance.carWidth, balance.carHeight / 2 + balance.carCabinHeight, 0.25 * balance.carLength));

            // Across all of the room that is cleared, so that no straight line runs through two legs.
            swerve = new Swerve(balance, 2 * Berth(Spawn.Obstacle, balance.worldDimensionsX * balance.worldScale / 2));
            double[] levels = Enumerable.Range(1, balance.bandsCount)
                .Select(band => balance.NumberOf($"bands{band}Speed"))
                .Concat(new[] { new BandClock(balance).Levels.Speed })
                .ToArray();
            shortestStep = balance.movementSpeed * levels.Min() * swerve.Seconds;
            longestStep = Measures.SpeedAfter(balance, balance.movementSpeed, int.MaxValue) * levels.Max() * swerve.Seconds;
            legLength = longestStep * (swerve.Steps + 1 + balance.pathStraightTime / swerve.Seconds);
        }

        /// <summary>Radians to spare between the path and an item there. It is in the way if there are none.</summary>
        /// <param name="place">As for SpawnRules.Roll.</param>
        public double Clearance(Spawn item, Vector3 place)
        {
            double depth = (item == Spawn.Gate ? balance.gateDepth : balance.obstacleDepth) / 2 + reach;
            double along = place.z - balance.worldSafeDistance;
            double[] angles = AnglesBetween(along - depth, along + depth).ToArray();
            double middle = (angles.Min() + angles.Max()) / 2;
            double aside = Math.Abs(Math.IEEERemainder(Math.Atan2(place.x, -place.y) - middle, 2 * Math.PI));
            return aside - (angles.Max() - middle) - Berth(item, Length(place.x, place.y, 0));
        }

        // Where a car that follows the path can be, whichever bands it meets.
        IEnumerable<double> AnglesBetween(double from, double to)
        {
            if (from < 0)
                yield return 0;
            for (int leg = (int)Math.Max(from / legLength, 0); leg <= Math.Floor(to / legLength); leg++)
            {
                int position = PositionAt(leg);
                // The press begins up to a step late, and a collision is swept over a whole step.
                double fewest = Math.Floor((from - leg * legLength) / longestStep) - 2;
                double most = Math.Floor((to - leg * legLength) / shortestStep) + 2;
                foreach (double steps in new[] { fewest, most })
                    yield return position * swerve.RolledAfter(swerve.Steps)
                        + (PositionAt(leg + 1) - position) * swerve.RolledAfter(steps);
            }
        }

        int PositionAt(int leg)
        {
            while (positions.Count <= leg)
            {
                int position = positions[positions.Count - 1];
                int legsLeft = LegsPerLap - (positions.Count - 1) % LegsPerLap;
                positions.Add(position + (draw() * legsLeft < (legsLeft - position) / 2 ? 1 : -1));
            }
            return positions[leg];
        }

        // The car's middle comes nearest in angle when it flies past the item's upper corner.
        double Berth(Spawn item, double footRadius)
        {
            bool isGate = item == Spawn.Gate;
            double width = isGate ? Math.Max(balance.gateWidth, balance.gateTriggerWidth) : balance.obstacleWidth;
            double height = isGate
                ? Math.Max(balance.gateHeight, (balance.gateHeight + balance.gateTriggerHeight) / 2)
                : balance.obstacleHeight;
            return Math.Atan2(width / 2 + reach + balance.pathMargin, footRadius - height - reach);
        }

        static double Length(double x, double y, double z) => Math.Sqrt(x * x + y * y + z * z);
    }
}
