namespace FeelbenchLink
{
    using System;
    using System.Linq;
    using System.Reflection;
    using UnityEngine;

    /// <summary>One run, a bot's or a person's: its clock, its player, and the fields that tell of its end.</summary>
    sealed class Run
    {
        public const float BotStep = 1f / 60;

        /// <summary>Of the request, for a bot's run.</summary>
        public readonly object Id;
        public readonly int Seed;
        public bool WasEdited;
        public string[] Held = { };

        readonly double timeLimit = double.PositiveInfinity;
        readonly string botName = "idle";
        readonly Human human;
        readonly string[] flagNames = LinkedGame.Ends.Concat(LinkedGame.Wins).ToArray();
        Slot[] flags = { };
        Slot score;
        Transform player;
        Vector3? place;
        double seconds;
        int steps;

        public Run() { }

        public Run(object id, Json request)
        {
            Id = id;
            Seed = (int)(double)request["seed"];
            timeLimit = (double)request["maxTime"];
            var bot = (Json)request["player"];
            botName = (string)bot["name"];
            human = new Human((Json)bot["values"], Seed);
        }

        public static string NameIn(string hook) => hook.Substring(hook.LastIndexOf(':') + 1);

        /// <summary>Whether the flag of the last ending is still up.</summary>
        public bool IsFlagged => flags.Any(flag => flag != null && flag.Get() != 0);

        /// <summary>Returns what is wrong, if anything is.</summary>
        public string Begin()
        {
            FindFields();
            if (Id == null || LinkedGame.Starts == "")
                return null;
            MonoBehaviour script = ScriptOf(LinkedGame.Starts);
            MethodInfo method = script?.GetType().GetMethod(NameIn(LinkedGame.Starts),
                BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic, null, Type.EmptyTypes, null);
            method?.Invoke(script, null);
            return method == null ? LinkedGame.Starts + ": the scene has no such method" : null;
        }

        public void FindFields()
        {
            flags = flagNames.Select(SlotOf).ToArray();
            score = SlotOf(LinkedGame.Score);
            player = GameObject.FindWithTag("Player")?.transform;
        }

        /// <summary>Once a frame. Returns the outcome, if the run is over.</summary>
        public string Step()
        {
            if (steps % 60 == 59 && (flags.Contains(null) || player == null)) // they may be spawned later
                FindFields();
            if (player != null)
                place = player.position;
            int raised = Array.FindIndex(flags, flag => flag != null && flag.Get() != 0);
            if (raised >= 0)
                return NameIn(flagNames[raised]);
            if (seconds >= timeLimit)
                return "timeLimit";
            if (botName != "idle")
                Held = human.Hold(seconds, botName == "random" ? (Func<ulong, string[], string[]>)ChooseAtRandom : AskPilot);
            steps++;
            seconds = Id != null ? steps / 60.0 : seconds + (Time.timeScale > 0 ? Time.unscaledDeltaTime : 0);
            return null;
        }

        /// <summary>What was never found, and so would make the result wrong.</summary>
        public string ProblemWith(string outcome)
        {
            if (outcome == "timeLimit" && flags.Contains(null))
                return flagNames[Array.IndexOf(flags, null)] + ": the scene has no such field";
            return LinkedGame.Score != "" && score == null ? LinkedGame.Score + ": the scene has no such field" : null;
        }

        public Json Result(string outcome, double? points) => new Json
        {
            ["outcome"] = outcome,
            ["duration"] = Math.Min(seconds, timeLimit),
            ["score"] = points ?? score?.Get(),
            ["x"] = place?.x,
            ["y"] = place?.y,
            ["z"] = place?.z,
            ["edited"] = WasEdited,
        };

        string[] AskPilot(ulong look, string[] before) => Link.Pilot((float)human.Lead).ToArray();

        // At half of its looks it changes its mind, and then holds one or two actions on average.
        static string[] ChooseAtRandom(ulong look, string[] before)
        {
            double chance = Math.Min(0.5, 1.5 / Link.Actions.Length);
            return Human.Uniform(Human.At(look, 1)) < 0.5 ? before
                : Link.Actions.Where((action, index) => Human.Uniform(Human.At(look, 2 + index)) < chance).ToArray();
        }

        static MonoBehaviour ScriptOf(string hook) => Resources.FindObjectsOfTypeAll<MonoBehaviour>().FirstOrDefault(
            script => script != null && script.gameObject.scene.IsValid() && hook.StartsWith(script.GetType().Name + ":", StringComparison.Ordinal));

        static Slot SlotOf(string hook)
        {
            MonoBehaviour script = ScriptOf(hook);
            return script == null ? null : Slot.InScript(script, NameIn(hook));
        }
    }
}
