// Usage: Scenarios.exe NAME FOLDER. Plays a scenario with the assets exported to FOLDER, and fails if a check does.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Feelbench;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

static partial class Scenarios
{
    static string folder;

    static void Main(string[] arguments)
    {
        folder = Application.persistentDataPath = arguments[1];
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        typeof(Scenarios).GetMethod(arguments[0]).Invoke(null, null);
    }

    public static void ReferenceGame()
    {
        var generator = Add<Reference.WorldGenerator>();
        var mover = Add<Reference.BasicMovement>();
        var car = Add<Reference.Car>();
        var body = car.gameObject.AddComponent<Rigidbody>();
        body.constraints = RigidbodyConstraints.FreezePositionX;
        var wheel = new GameObject { Parent = car.gameObject }.AddComponent<WheelCollider>();
        var debris = Add<Rigidbody>();
        var prefab = new GameObject { scene = new Scene() }.AddComponent<Reference.Car>();
        Play(Load("GameBalance"));

        Equal(generator.ScaleOnWaking, 0.9f);
        Equal($"{generator.dimensions.x} {generator.dimensions.y} {generator.startObstacleChance}", "40 48 9");
        Equal(mover.movespeed, -17.5f);
        Equal(mover.rotateSpeed, 30f);
        Equal(car.RotateSpeed(), 120.5f);
        Equal(prefab.RotateSpeed(), 1f);
        Equal($"{body.mass} {debris.mass} {(int)body.constraints}", "900 0 66");
        Equal($"{wheel.suspensionSpring.spring} {wheel.suspensionSpring.damper}", "50000 3000");
        Equal(Physics.gravity.y, -12f);
        Equal(Debug.Warnings.Any(text => text.Contains("worldLanes")), false); // it has its default
        Equal(Debug.Warnings.Any(text => text.Contains("cannot hold") || text.Contains("not applied")), false);
    }

    public static void PublishedGame()
    {
        var generator = Add<Published.LevelMaker>();
        var lamp = Add<Published.Lamp>();
        var car = Add<Published.Vehicle>();
        Play(Load("GameBalance"));

        Equal($"{generator.dimensions.x} {generator.perlinOffset}", "40 77");
        Equal(generator.globalSpeed, 17.5f);
        Equal($"{lamp.moveSpeed} {lamp.rotateSpeed} {car.rotateSpeed} {car.whellRotateSpeed}", "0 30 121 360");
        Warned(@"Car.rotateSpeed cannot hold 120\.5, and is 121");
        Equal($"{generator.startObstacleChance} {generator.gateChance}", "50 7");
        Warned("Slots in the preset.*PerVertex.*not applied: worldStartObstacleChance");

        GameBalance hills = Load("GameBalance-Hills");
        generator.startObstacleChance = 0;
        Play(hills);
        Equal((float)generator.startObstacleChance, hills.worldStartObstacleChance);
    }

    public static void ImportedGame()
    {
        var generator = Add<Published.LevelMaker>();
        var car = Add<Published.Vehicle>();
        Play(Load("GameBalance"));
        Equal($"{car.tailWeight} {car.rotateSpeed} {generator.startObstacleChance}", "120 0 50");
        Equal(generator.globalSpeed, 17.5f);
        Warned("not applied: worldStartObstacleChance");
        Warned("no field for: .*carRotateSpeed");
    }

    public static void Inspector()
    {
        var generator = Add<Reference.WorldGenerator>();
        var body = Add<Reference.Car>().gameObject.AddComponent<Rigidbody>();
        GameBalance balance = Load("GameBalance");
        var inspector = new BalanceInspector { target = balance };
        Func<string> state = () => $"{generator.dimensions.x} {body.mass} {Physics.gravity.y} "
            + $"{Time.fixedDeltaTime} {string.Concat(AssetDatabase.Input.m_Axes.Select(axis => axis.sensitivity))}";
        inspector.OnInspectorGUI();
        Equal(state(), "0 0 0 0 333");
        foreach (string line in new[]
            { "Radius (m) = 18", "Piece length (m) = 135,72", "Items per piece, at first = 21,33", "carMass" })
            Equal(EditorGUILayout.Drawn.Find(line.Equals), line);

        GUILayout.Pressed = "Apply to scene";
        inspector.OnInspectorGUI();
        Equal(state(), "40 900 -12 0,02 353");
        Undo.PerformUndo();
        Equal(state(), "0 0 0 0 333");

        string revision = balance.revision;
        EditorGUI.Edited = "carMass";
        inspector.OnInspectorGUI();
        inspector.OnInspectorGUI();
        Equal(balance.revision, revision + "-edited");
    }

    public static void BlindTest()
    {
        Balance[] assets = { Load("GameBalance"), null, Load("GameBalance-Hills") };
        int first = 0;
        for (int person = 0; person < 2000; person++)
        {
            PlayerPrefs.SetString("Feelbench.Person", "person " + person);
            Object.All.Clear();
            Balance picked = person < 5 ? Play(assets).Applied : Person.Pick(assets, "");
            Equal(Person.Pick(assets.Reverse(), ""), picked);
            first += picked == assets[0] ? 1 : 0;
        }
        Equal(Math.Abs(first - 1000) < 3 * Math.Sqrt(2000 * 0.25), true);
    }

    public static void Logger()
    {
        Published.Referee referee = StartRun(frames: 3);
        referee.GameOver();
        Send("LateUpdate", "LateUpdate", "OnDestroy");

        StartRun(frames: 5);
        Send("OnApplicationQuit", "OnDestroy");

        referee = StartRun(frames: 7);
        using (File.Open(RunLog.FilePath, FileMode.Open, FileAccess.Read, FileShare.None))
            RunLogger.End("flip");
        Warned("logged later");
        referee.GameOver();
        Send("LateUpdate", "OnDestroy");

        StartRun(frames: 9);
        RunLogger paused = Object.All.OfType<RunLogger>().Single();
        Message(paused, "OnApplicationPause").Invoke(paused, new object[] { true });
        StartRun(frames: 0);
    }

    static Published.Referee StartRun(int frames)
    {
        Object.All.Clear();
        var referee = Add<Published.Referee>();
        Play(Load("GameBalance")).gameObject.AddComponent<RunLogger>();
        Send("Start");
        Time.deltaTime = 0.25f;
        for (int frame = 0; frame < frames; frame++)
        {
            referee.Score();
            Send("LateUpdate");
        }
        return referee;
    }

    static T Add<T>() where T : Component, new() => new GameObject().AddComponent<T>();

    static BalanceApplier Play(params Balance[] assets)
    {
        var applier = Add<BalanceApplier>();
        applier.assets = assets;
        Send("Awake");
        return applier;
    }

    static MethodInfo Message(Object script, string name) =>
        script.GetType().GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic);

    static void Send(params string[] messages)
    {
        foreach (string message in messages)
            foreach (Object script in Object.All.OrderBy(
                each => each.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0))
                Message(script, message)?.Invoke(script, null);
    }

    // Every field of the class must be in the asset, in a form that suits its type.
    static GameBalance Load(string name)
    {
        string text = File.ReadAllText(Path.Combine(folder, name + ".asset"));
        var balance = new GameBalance { name = name };
        foreach (FieldInfo field in typeof(GameBalance).GetFields().Where(each => each.Name != "name"))
        {
            string value = Regex.Matches(text, $"^  {field.Name}: \"?(.*?)\"?$", RegexOptions.Multiline)[0]
                .Groups[1].Value;
            if (field.FieldType == typeof(string))
                field.SetValue(balance, Regex.Unescape(value));
            else if (field.FieldType == typeof(bool))
                field.SetValue(balance, int.Parse(value) == 1);
            else if (field.FieldType.IsEnum)
                field.SetValue(balance, Enum.Parse(field.FieldType, value));
            else if (field.FieldType != typeof(Color))
                field.SetValue(balance, Convert.ChangeType(value, field.FieldType, CultureInfo.InvariantCulture));
        }
        return balance;
    }

    static void Equal<T>(T actual, T expected)
    {
        if (!Equals(actual, expected))
            throw new Exception($"{actual} is not {expected}\n{string.Join("\n", Debug.Warnings)}");
    }

    static void Warned(string pattern) =>
        Equal(Debug.Warnings.Any(text => Regex.IsMatch(text, pattern)) ? pattern : "missing", pattern);
}
