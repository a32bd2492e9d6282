// A game that Feelbench knows only from its project: tests/projects/KartProject.h.
#if ADDED_GAME
using System.Collections.Generic;
using System.IO;
using System.Text.RegularExpressions;
using Feelbench;
using UnityEngine;

public enum Drive { Front = 1, Rear = 4, All }

public class Axle { public float stiffness = 9500; public bool powered; }

public class Kart : MonoBehaviour
{
    public float topSpeed = 15;
    public Drive drive = Drive.Rear;
    public List<Axle> axles = new List<Axle> { new Axle(), new Axle() };
    public AnimationCurve torque = new AnimationCurve(new Keyframe(0, 1));
    public int lives = 3;
}

public class Rules : ScriptableObject
{
    public struct Boost { public float time; }
    public Boost boost;
}

static partial class Scenarios
{
    public static void AddedGame()
    {
        var track = new Scene { open = true, name = "Track" };
        var prefab = new GameObject { name = "Kart", scene = new Scene() }.AddComponent<Kart>();
        var copy = new GameObject { name = "Kart (1)", scene = track }.AddComponent<Kart>();
        var rival = new GameObject { name = "Rival", scene = track }.AddComponent<Kart>();
        var cup = new Rules { name = "Cup" };
        var other = new Rules { name = "Other" };
        Object.All.AddRange(new[] { cup, other });

        var balance = new N3dRacerGameBalance();
        foreach (Match line in Regex.Matches(File.ReadAllText(Path.Combine(folder, "GameBalance-3D-racer.asset")), @"\n  (\w+): ([-\d.]+)(?=\n)"))
        {
            var field = balance.GetType().GetField(line.Groups[1].Value);
            field?.SetValue(balance, Slot.Converted(double.Parse(line.Groups[2].Value, System.Globalization.CultureInfo.InvariantCulture), field.FieldType));
        }
        Play(balance);

        Equal($"{prefab.topSpeed} {prefab.drive} {prefab.axles[0].stiffness} {prefab.axles[1].stiffness}", "18 All 8500 7");
        Equal(prefab.torque.keys[0].ToString(), "0 178,6633 0 4");
        Equal($"{copy.topSpeed} {copy.lives} {rival.topSpeed} {rival.lives}", "18 3 15 8");
        Equal($"{cup.boost.time} {other.boost.time} {Physics.gravity.x}", "6 0 1");
    }

    public static void LoneLogger()
    {
        var player = new GameObject { tag = "Player" }.AddComponent<Kart>();
        var logger = Add<RunLogger>();
        logger.game = "3d-racer";
        logger.preset = "Hard";
        Send("Start");
        player.transform.position = new Vector3(1.5f, -2, 300);
        Send("LateUpdate");
        logger.EndRun("lava");
    }
}
#endif
