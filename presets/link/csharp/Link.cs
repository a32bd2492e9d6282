namespace FeelbenchLink
{
    using System;
    using System.Collections.Generic;
    using System.IO;
    using System.Linq;
    using UnityEngine;
    using UnityEngine.SceneManagement;

    /// <summary>
    /// Links this game to Feelbench. It starts by itself, in the editor and in a development build, and only if
    /// Feelbench is waiting for it. Add it to a scene too if that scene's scripts read their values in Awake.
    /// </summary>
    [AddComponentMenu("Feelbench/Link"), DefaultExecutionOrder(-30000)]
    public sealed class Link : MonoBehaviour
    {
        /// <summary>What bots can hold. Set these three in an Awake of the first scene.</summary>
        public static string[] Actions = { };
        /// <summary>The actions that a flawless player would hold, that many seconds from now.</summary>
        public static Func<float, IEnumerable<string>> Pilot;
        /// <summary>The deaths that the game reports with End.</summary>
        public static string[] Deaths = { "death" };

        static Link current;
        static readonly bool WasLaunched = Environment.GetEnvironmentVariable("FEELBENCH_LINK") != null;
        static readonly bool IsBatch = Environment.GetEnvironmentVariable("FEELBENCH_MODE") == "batch";

        readonly Dictionary<object, Action> undo = new Dictionary<object, Action>();
        Connection connection;
        string token;
        string scene;
        Run run;
        Run lastRun;
        Run waiting; // for its scene
        bool isSceneFresh;
        bool flagWasUp;
        bool hasValues;

        /// <summary>Unity's input cannot be pressed from a script, so the game asks this beside its keys.</summary>
        public static bool IsHeld(string action) => current != null && current.run != null && current.run.Held.Contains(action);

        /// <summary>Ends the run, in a game that has no flag for it.</summary>
        public static void End(string outcome, double? score = null)
        {
            if (current != null)
                current.Finish(outcome, score);
        }

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.BeforeSceneLoad)]
        static void Boot()
        {
            Json invitation = Debug.isDebugBuild ? Invitation() : null;
            Connection connection = invitation == null ? null : new Connection((string)invitation["link"]);
            if (connection == null || !connection.IsOpen)
                return;
            current = new GameObject { name = "Feelbench" }.AddComponent<Link>();
            current.connection = connection;
            current.token = (string)invitation["token"];
            DontDestroyOnLoad(current.gameObject);
            SceneManager.sceneLoaded += current.OnSceneLoaded;
            Application.runInBackground = true; // a slider takes the focus away
        }

        static Json Invitation()
        {
            if (WasLaunched)
                return new Json
                {
                    ["link"] = Environment.GetEnvironmentVariable("FEELBENCH_LINK"),
                    ["token"] = Environment.GetEnvironmentVariable("FEELBENCH_TOKEN"),
                };
            string file = Path.Combine(Application.dataPath, "../.feelbench/link.json");
            return Application.isEditor && File.Exists(file) ? Json.Parse(File.ReadAllText(file)) : null;
        }

        // One in a scene only brings the values in before the other scripts wake.
        void Awake()
        {
            if (current != null && current != this)
                current.Put(LinkedGame.Fields, false);
        }

        void Start()
        {
            if (current != this)
                return;
            scene = LinkedGame.Scene != "" ? LinkedGame.Scene : SceneManager.GetActiveScene().name;
            Func<string, bool, Json> ending = (outcome, died) => new Json { ["name"] = Run.NameIn(outcome), ["died"] = died };
            var hello = new Json
            {
                ["protocol"] = 1,
                ["token"] = token,
                ["title"] = LinkedGame.Title,
                ["hash"] = Application.isEditor ? null : Application.buildGUID,
                ["map"] = "x z",
                ["parameters"] = LinkedGame.Fields.Select(field => field.Announce()),
                ["endings"] = Deaths.Concat(LinkedGame.Ends).Select(one => ending(one, true))
                    .Concat(LinkedGame.Wins.Select(one => ending(one, false))),
                ["players"] = new[] { "idle", "random", "novice", "casual", "expert" }.Take(Pilot != null ? 5 : Actions.Length > 0 ? 2 : 1),
            };
            connection.Send(new Json { ["id"] = "hello", ["method"] = "hello", ["params"] = hello });
        }

        void Update()
        {
            if (current != this)
                return;
            do
                connection.Receive(IsBatch && run == null && waiting == null ? 100000 : 0).ForEach(Answer);
            while (IsBatch && run == null && waiting == null && connection.IsOpen);
            if (!connection.IsOpen && WasLaunched)
                Application.Quit();

            // A run begins in the first frame of its scene, or when the flag of the last ending is down again.
            if (isSceneFresh || (hasValues && run == null && waiting == null && flagWasUp && !lastRun.IsFlagged))
                Begin();
            string outcome = run?.Step();
            if (outcome != null)
                Finish(outcome, null);
        }

        // This comes before a domain reload too.
        void OnDisable()
        {
            if (current != this)
                return;
            if (run?.Id == null)
                Finish("quit", null);
            SceneManager.sceneLoaded -= OnSceneLoaded;
            foreach (Action restore in undo.Values)
                restore();
            connection.Dispose();
            current = null;
        }

        void Answer(Json request)
        {
            var parameters = (Json)request.At("params");
            var answer = new Json { ["id"] = request.At("id"), ["result"] = new Json() };
            switch ((string)request.At("method"))
            {
                case null:
                    return;
                case "run":
                    Take(parameters);
                    Load(new Run(request["id"], parameters));
                    return;
                case "set":
                    if (Take(parameters) && run != null)
                        run.WasEdited = true;
                    if (!hasValues) // the scene was made before the values came
                        Load(new Run());
                    hasValues = true;
                    break;
                case "stop":
                    Finish("quit", null);
                    break;
                default:
                    answer = new Json { ["id"] = request.At("id"), ["error"] = new Json { ["code"] = -32601, ["message"] = "Method not found" } };
                    break;
            }
            connection.Send(answer);
        }

        bool Take(Json parameters)
        {
            var values = (Json)parameters["values"];
            Field[] changed = LinkedGame.Fields.Where(field => values.ContainsKey(field.Key) && field.Take(values[field.Key])).ToArray();
            Put(changed, hasValues);
            return changed.Length > 0;
        }

        void Put(Field[] fields, bool isEdit)
        {
            Func<Target, Slot[]> slotsOf = fields.Length > 0 ? ProjectSlots.Of() : null;
            foreach (Field field in fields)
                field.Put(slotsOf, isEdit, undo);
        }

        void Load(Run next)
        {
            run = null;
            waiting = next;
            if (next.Id != null)
            {
                // A raised time scale would change the results.
                Time.captureDeltaTime = Run.BotStep;
                Time.timeScale = 1;
                QualitySettings.vSyncCount = 0;
                Application.targetFrameRate = IsBatch ? -1 : 60;
                UnityEngine.Random.InitState(next.Seed);
            }
            SceneManager.LoadScene(WasLaunched ? scene : SceneManager.GetActiveScene().name);
        }

        void OnSceneLoaded(Scene loaded, LoadSceneMode mode)
        {
            Put(LinkedGame.Fields, false);
            isSceneFresh = waiting != null || (hasValues && loaded.name == scene);
            if (isSceneFresh)
                Finish("quit", null);
            run?.FindFields();
        }

        void Begin()
        {
            run = waiting ?? new Run();
            waiting = null;
            isSceneFresh = flagWasUp = false;
            Fail(run.Begin());
        }

        void Finish(string outcome, double? score)
        {
            if (run == null || Fail(run.ProblemWith(outcome)))
                return;
            Json result = run.Result(outcome, score);
            connection.Send(run.Id != null ? new Json { ["id"] = run.Id, ["result"] = result } : new Json { ["method"] = "ended", ["params"] = result });
            flagWasUp = run.IsFlagged;
            lastRun = run;
            run = null;
        }

        bool Fail(string problem)
        {
            if (problem == null)
                return false;
            connection.Send(new Json { ["id"] = run.Id, ["error"] = new Json { ["code"] = 1, ["message"] = problem } });
            run = null;
            return true;
        }
    }
}
