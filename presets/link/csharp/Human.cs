namespace FeelbenchLink
{
    using System;
    using System.Collections.Generic;
    using System.Linq;

    /// <summary>
    /// Feelbench's player model: when a person looks, and how late and how unevenly their hands follow. A random
    /// number is a hash of its address, as in Feelbench, so the game's own random numbers are left alone.
    /// </summary>
    sealed class Human
    {
        const ulong GoldenGamma = 0x9E3779B97F4A7C15;
        const int Delay = 0, Interval = 1, Lapse = 2, LapseLength = 3, Other = 4;
        const double IntervalSpread = 0.25, LapseSpread = 0.5;

        readonly Json limits;
        readonly ulong root;
        readonly Queue<KeyValuePair<double, string[]>> pending = new Queue<KeyValuePair<double, string[]>>();
        int looks;
        double nextLook;
        double lastChange = -1;
        string[] meant = { };
        string[] held = { };

        public Human(Json limits, int seed)
        {
            this.limits = limits;
            root = Scramble((ulong)seed);
        }

        /// <summary>The mean time from a look to the hands. A person knows this much of themselves.</summary>
        public double Lead => Limit("reaction.time");

        public static ulong At(ulong draw, int part) => Scramble(unchecked(draw + (ulong)part * GoldenGamma));

        public static double Uniform(ulong draw) => (draw >> 40) / 16777216.0;

        /// <summary>What is held at that time. At each look, `decide` is given a random draw and its last answer.</summary>
        public string[] Hold(double now, Func<ulong, string[], string[]> decide)
        {
            if (now >= nextLook)
                Look(now, decide);
            while (pending.Count > 0 && pending.Peek().Key <= now)
                held = pending.Dequeue().Value;
            return held;
        }

        void Look(double now, Func<ulong, string[], string[]> decide)
        {
            ulong draw = At(root, looks++);
            double interval = Limit("reaction.correctionInterval") * Variation(At(draw, Interval), IntervalSpread);
            double attended = Math.Max(interval, now - nextLook);
            nextLook = now + interval;
            if (Uniform(At(draw, Lapse)) < Limit("lapse.rate") / 60 * attended)
                nextLook += Limit("lapse.length") * Variation(At(draw, LapseLength), LapseSpread);

            string[] wanted = decide(At(draw, Other), meant);
            if (wanted.SequenceEqual(meant))
                return;
            double delay = Lead * Variation(At(draw, Delay), Limit("reaction.spread"));
            double error = Limit("keys.timingError") * Normal(At(draw, Other));
            meant = wanted;
            lastChange = Math.Max(now + delay + error, lastChange + Limit("keys.shortestPress"));
            pending.Enqueue(new KeyValuePair<double, string[]>(lastChange, wanted));
        }

        double Limit(string key) => (double)limits[key];

        static double Normal(ulong draw) =>
            (((draw & 0xFFFF) + (draw >> 16 & 0xFFFF) + (draw >> 32 & 0xFFFF) + (draw >> 48)) / 65535.0 - 2) * Math.Sqrt(3);

        // A log-normal factor with a mean of 1.
        static double Variation(ulong draw, double spread) => Math.Exp(spread * Normal(draw) - spread * spread / 2);

        // The output function of SplitMix64.
        static ulong Scramble(ulong bits)
        {
            unchecked
            {
                bits += GoldenGamma;
                bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
                bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
                return bits ^ bits >> 31;
            }
        }
    }
}
