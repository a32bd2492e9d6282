namespace Feelbench
{
    using System;

    /// <summary>What follows from several of the asset's values.</summary>
    public static class Measures
    {
        /// <summary>In metres.</summary>
        public static double RingSpacing(GameBalance balance)
        {
            return (balance.worldRingScale > 0 ? balance.worldRingScale : balance.worldScale) * Math.PI;
        }

        /// <summary>In m/s, once that many gates have been scored, and before a band multiplies it.</summary>
        public static double SpeedAfter(GameBalance balance, double firstSpeed, double score)
        {
            const double fastestByGates = 100;
            return Math.Min(firstSpeed + balance.gateAddsSpeed * score, Math.Max(firstSpeed, fastestByGates));
        }
    }
}
