namespace Feelbench
{
    using System;
    using UnityEngine;

    /// <summary>Logs each run, from the scene's start to a death, or to a quit if none comes.</summary>
    [AddComponentMenu("Feelbench/Run Logger")]
    public sealed class RunLogger : MonoBehaviour
    {
        const string UnwrittenKey = "Feelbench.UnwrittenRuns";
        const string SuspendedKey = "Feelbench.SuspendedRun";

        static readonly Wiring UsualNames = new Wiring
        {
            DeathFields = new[] { "gameOver", "isGameOver", "bGameOver" },
            ScoreFields = new[] { "score" },
        };

        static RunLogger current;

        [Tooltip("The game's id in Feelbench. A Balance Applier on this object gives it, and the preset too.")]
        public string game = "";
        [Tooltip("The name under which runs are compared, such as the preset that was applied to the project.")]
        public string preset = "Default";
        [Tooltip("Whose place is logged at the end of a run. If empty, the object that is tagged Player.")]
        public Transform player;

        string revision = "";
        Vector3? place;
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

        /// <summary>The same, for a UnityEvent, so that no code is needed.</summary>
        public void EndRun(string outcome) => Finish(outcome, null);

        /// <summary>Starts the next run, in a game that neither reloads nor clears its death flag.</summary>
        public static void Begin()
        {
            if (current != null)
                current.Restart();
        }

        void Start()
        {
            BalanceApplier applier = GetComponent<BalanceApplier>();
            Balance balance = applier != null ? applier.Applied : null;
            if (applier != null && balance == null)
                return;
            if (balance != null)
            {
                game = balance.game;
                preset = RunLog.NameOf(balance);
                revision = balance.revision;
            }
            current = this;
            Write(PlayerPrefs.GetString(SuspendedKey));
            death = Cast.DeathFlag(balance != null ? balance.Wiring : UsualNames);
            score = Cast.Score(balance != null ? balance.Wiring : UsualNames);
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
            {
                seconds += Time.deltaTime;
                NotePlace();
            }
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

        // Each frame, since a death often destroys the player before the run is ended.
        void NotePlace()
        {
            GameObject tagged = player == null ? GameObject.FindWithTag("Player") : null;
            if (tagged != null)
                player = tagged.transform;
            if (player != null)
                place = player.position;
        }

        void Restart()
        {
            Finish(Ending, null);
            running = true;
            run = Guid.NewGuid();
            started = DateTime.UtcNow;
            seconds = 0;
            place = null;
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
            return RunLog.Row(run, started, game, preset, revision, seconds, outcome, points ?? score?.Get(),
                player != null ? player.position : place);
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
