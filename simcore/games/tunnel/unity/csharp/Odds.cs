namespace Feelbench
{
    using System;
    using System.Linq;

    /// <summary>The chances, from 0 to 1, that one place holds an obstacle and that it holds a gate.</summary>
    public struct Odds
    {
        /// <summary>The N of a "1 in N" that never comes up. It fits an int.</summary>
        const double Never = 1e9;

        public readonly double Obstacle;
        public readonly double Gate;
        readonly bool perVertex;

        /// <summary>From the game's two "1 in N", and how many times likelier each kind is to be.</summary>
        public Odds(bool perVertex, double obstacleChance, double gateChance, double obstacles, double gates)
        {
            this.perVertex = perVertex;
            double taken = 1 / Math.Max(obstacleChance, 1);
            double gate = 1 / Math.Max(gateChance, 1);
            Obstacle = Math.Min(taken * obstacles, 1) * (perVertex ? 1 - gate : 1);
            Gate = perVertex ? Math.Min(taken * gates, 1) * gate : Math.Min(gate * gates, 1) * (1 - Obstacle);
        }

        /// <summary>The two "1 in N" with which the game's own code has these odds.</summary>
        public double ObstacleChance => Ratio(1, perVertex ? Obstacle + Gate : Obstacle);
        public double GateChance => Ratio(perVertex ? Obstacle + Gate : 1 - Obstacle, Gate);

        /// <summary>Whether the project's code, whatever the preset says, has a place at every vertex.</summary>
        public static bool IsPerVertex(GameBalance balance, Cast cast)
        {
            Rule rule = balance.Wiring.Rules.FirstOrDefault(each => each.Field == nameof(balance.worldSpawnRule));
            if (rule == null)
                return balance.worldSpawnRule == GameBalance.WorldSpawnRule.PerVertex;
            bool marked = rule.Markers.Any(marker => cast.SlotsOf(marker).Any());
            return (marked ? rule.Marked : rule.Plain) == nameof(GameBalance.WorldSpawnRule.PerVertex);
        }

        static double Ratio(double whole, double part) => part > 0 ? Math.Min(whole / part, Never) : Never;
    }
}
