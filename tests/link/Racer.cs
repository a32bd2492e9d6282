// A game made of the stand-ins for Unity, with a main loop in the order of Unity's manual. Its project is
// tests/projects/KartProject.h. The kart is out once it has gone 100 m, unless it brakes.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using FeelbenchLink;
using UnityEngine;
using UnityEngine.SceneManagement;

public class Kart : MonoBehaviour
{
    public float topSpeed = 15;
    public bool crashed;
    public float luck;

    void Awake()
    {
        Link.Actions = new[] { "brake" };
        Link.Pilot = lead => transform.position.z > 50 ? Link.Actions : new string[0];
        luck = UnityEngine.Random.value;
    }

    void Update()
    {
        float speed = Link.IsHeld("brake") ? 0 : topSpeed;
        transform.position = new Vector3(0, 0, transform.position.z + speed * Time.captureDeltaTime);
        crashed = transform.position.z >= 100;
    }
}

static class Engine
{
    const BindingFlags Any = BindingFlags.Instance | BindingFlags.Static | BindingFlags.NonPublic;

    static void Call(object script, string name) => script.GetType().GetMethod(name, Any)?.Invoke(script, null);

    static void Main(string[] arguments)
    {
        if (arguments.FirstOrDefault() == "hands")
        {
            PrintHands(int.Parse(arguments[1]), arguments[2]);
            return;
        }
        Debug.isDebugBuild = !arguments.Contains("shipped");
        var prefab = new GameObject { name = "Kart", scene = new Scene() }.AddComponent<Kart>();
        typeof(Link).GetMethod("Boot", Any).Invoke(null, null);
        Link link = UnityEngine.Object.All.OfType<Link>().FirstOrDefault();
        Kart kart = null;
        SceneManager.LoadScene("Track");
        for (bool isFirst = true; link != null && !Application.HasQuit; isFirst = false)
        {
            if (SceneManager.Wanted != null)
            {
                UnityEngine.Object.All.Remove(kart);
                var scene = new Scene { open = true, name = SceneManager.Wanted };
                kart = new GameObject { name = "Kart (1)", tag = "Player", scene = scene }.AddComponent<Kart>();
                kart.topSpeed = prefab.topSpeed;
                Call(kart, "Awake");
                SceneManager.Loaded(scene);
            }
            if (isFirst)
                Call(link, "Start");
            Call(link, "Update");
            Call(kart, "Update");
        }
    }

    // As changesOfHands does.
    static void PrintHands(int seed, string limits)
    {
        var human = new Human(Json.Parse(limits), seed);
        var steps = new List<int>();
        for (int step = 0; step < 7200; step++)
            if (human.Hold(step / 60.0, (look, before) => step / 42 % 2 == 1 ? new[] { "jump" } : new string[0]).Length != steps.Count % 2)
                steps.Add(step);
        Console.Write(string.Concat(steps.Select(step => step + " ")));
    }
}
