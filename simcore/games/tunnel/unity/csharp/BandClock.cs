namespace Feelbench
{
    using System.Linq;

    /// <summary>What a difficulty band multiplies. More is always more: 2 turns 1 in 8 into 1 in 4.</summary>
    public sealed class Levels
    {
        public double Obstacles = 1;
        public double Acceleration = 1;
        public double Gates = 1;
        public double Speed = 1;

        public Levels Toward(Levels other, double share) => new Levels
        {
            Obstacles = Obstacles + (other.Obstacles - Obstacles) * share,
            Acceleration = Acceleration + (other.Acceleration - Acceleration) * share,
            Gates = Gates + (other.Gates - Gates) * share,
            Speed = Speed + (other.Speed - Speed) * share,
        };
    }

    /// <summary>Follows a run through its bands. A new one blends in from whatever the levels were.</summary>
    public sealed class BandClock
    {
        sealed class Band
        {
            public double From = double.NegativeInfinity;
            public Levels Levels = new Levels();
        }

        readonly GameBalance balance;
        readonly Band[] bands;
        Band band;
        Levels blendFrom;
        double blendStart;

        public BandClock(GameBalance balance)
        {
            this.balance = balance;
            bands = new[] { new Band() }
                .Concat(Enumerable.Range(1, balance.bandsCount).Select(Read))
                .OrderBy(each => each.From)
                .ToArray();
            band = BandAt(0, 0);
            Levels = blendFrom = band.Levels;
        }

        public Levels Levels { get; private set; }

        public void Advance(double seconds, double score)
        {
            Band reached = BandAt(seconds, score);
            if (reached != band)
            {
                band = reached;
                blendFrom = Levels;
                blendStart = seconds;
            }
            double elapsed = seconds - blendStart;
            Levels = elapsed < balance.bandsBlend && blendFrom != band.Levels
                ? blendFrom.Toward(band.Levels, elapsed / balance.bandsBlend)
                : band.Levels;
        }

        Band BandAt(double seconds, double score)
        {
            double reached = balance.bandsBy == GameBalance.BandsBy.Time ? seconds : score;
            int index = bands.Length - 1;
            while (bands[index].From > reached)
                index--;
            return bands[index];
        }

        Band Read(int number) => new Band
        {
            From = (float)balance.NumberOf($"bands{number}From"),
            Levels = new Levels
            {
                Obstacles = balance.NumberOf($"bands{number}Obstacles"),
                Acceleration = balance.NumberOf($"bands{number}Acceleration"),
                Gates = balance.NumberOf($"bands{number}Gates"),
                Speed = balance.NumberOf($"bands{number}Speed"),
            },
        };
    }
}
