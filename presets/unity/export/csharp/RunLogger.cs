namespace Feelbench
{
    using System;
    using UnityEngine;

    /// <summary>Logs each run, from the scene's start to a death, or to a quit if none comes.</summary>
    [AddComponentMenu("Feelbench/Run Logger")]
    [RequireComponent(typeof(BalanceApplier))]
    public sealed class RunLogger : MonoBehaviour
    {
        const string UnwrittenKey = "Feelbench.UnwrittenRuns";
        const string SuspendedKey = "Feelbench.SuspendedRun";

        static RunLogger current;

        Balance balance;
        Slot death;
        Slot score;
        bool wasDead;
        bool running;
        Guid run;
        DateTime started;
        double seconds;

        /// <summary>Ends the run with a cause that the logger cannot see, such as "flip".</summary>
        public static void End(string outcome, int? score = null)
        {
            if (current != null)
                current.Finish(outcome, score);
        }

        /// <summary>Starts the next run, in a game that neither reloads nor clears its death flag.</summary>
        public static void Begin()
        {
            if (current != null)
                current.Restart();
        }

        void Start()
        {
            balance = GetComponent<BalanceApplier>().Applied;
            if (balance == null)
                return;
            current = this;
            Write(PlayerPrefs.GetString(SuspendedKey));

            death = Cast.DeathFlag(balance.Wiring);
            score = Cast.Score(balance.Wiring);
            if (death == null)
                Debug.LogWarning("Feelbench: no script has a game-over flag. Call Feelbench.RunLogger.End on a "
                    + "death, or the run is logged as a quit.", this);

            wasDead = IsDead;
            if (!wasDead)
                Restart();
        }

        void LateUpdate()
        {
            if (running)
                seconds += Time.deltaTime;
            if (IsDead == wasDead)
                return;
            wasDead = IsDead;
            if (wasDead)
                Finish("death", null);
            else if (!running)
                Restart();
        }

        // A phone may end a paused game without notice. The next start then finds the quit here.
        void OnApplicationPause(bool paused)
        {
            if (!running)
                return;
            PlayerPrefs.SetString(SuspendedKey, paused ? Row(Ending, null) : "");
            PlayerPrefs.Save();
        }

        void OnApplicationQuit() => Finish(Ending, null);

        void OnDestroy() => Finish(Ending, null);

        bool IsDead => death != null && death.Get() != 0;

        string Ending => IsDead ? "death" : "quit";

        void Restart()
        {
            Finish(Ending, null);
            running = true;
            run = Guid.NewGuid();
            started = DateTime.UtcNow;
            seconds = 0;
        }

        void Finish(string outcome, double? points)
        {
            if (!running)
                return;
            running = false;
            Write(Row(outcome, points));
        }

        string Row(string outcome, double? points)
        {
            return RunLog.Row(run, started, balance, seconds, outcome, points ?? score?.Get());
        }

        static void Write(string row)
        {
            string rows = PlayerPrefs.GetString(UnwrittenKey) + row;
            if (rows == "")
                return;
            PlayerPrefs.SetString(UnwrittenKey, RunLog.Append(rows) ? "" : rows);
            PlayerPrefs.SetString(SuspendedKey, "");
            PlayerPrefs.Save();
        }
    }
}
