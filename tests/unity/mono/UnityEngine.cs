// Stand-ins for as much of UnityEngine as the exported scripts use, with the signatures of Unity's manual.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class Object
    {
        public static readonly List<Object> All = new List<Object>();
        public virtual string name { get; set; } = "";
        public static void DontDestroyOnLoad(Object target) { }
    }

    public class ScriptableObject : Object { }

    public struct Scene
    {
        internal bool open;
        public string name;
        public bool IsValid() => open;
    }

    public sealed class GameObject : Object
    {
        public readonly List<Component> Components = new List<Component>();
        public GameObject Parent;
        public Scene scene = new Scene { open = true };
        public bool activeInHierarchy = true;
        public string tag;
        public readonly Transform transform;

        public GameObject() { transform = new Transform { gameObject = this }; }

        public static GameObject FindWithTag(string tag) =>
            All.OfType<Component>().Select(c => c.gameObject).FirstOrDefault(one => one.tag == tag);

        public IEnumerable<GameObject> Line => Parent == null ? new[] { this } : new[] { this }.Concat(Parent.Line);

        public T AddComponent<T>() where T : Component, new()
        {
            var component = new T { gameObject = this };
            Components.Add(component);
            All.Add(component);
            return component;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject;
        public Transform transform => gameObject.transform;
        public override string name => gameObject.name;
        public T GetComponent<T>() => gameObject.Components.OfType<T>().FirstOrDefault();
        public T[] GetComponentsInParent<T>(bool inactive) =>
            gameObject.Line.SelectMany(at => at.Components).OfType<T>().ToArray();
        public T[] GetComponentsInChildren<T>(bool inactive) =>
            All.OfType<Component>().Where(c => c.gameObject.Line.Contains(gameObject)).OfType<T>().ToArray();
    }

    public class MonoBehaviour : Component { }

    public sealed class Transform : Component
    {
        public Vector3 position { get; set; }
        public Transform parent => gameObject.Parent?.transform;
    }

    public sealed class Rigidbody2D : Component
    {
        public float mass { get; set; }
        public float gravityScale { get; set; }
#if UNITY_6000_0_OR_NEWER
        public float linearDamping { get; set; }
        public float angularDamping { get; set; }
#else
        public float drag { get; set; }
        public float angularDrag { get; set; }
#endif
    }

    public struct Keyframe
    {
        float m_Time, m_Value, m_InTangent, m_OutTangent;
        public Keyframe(float time, float value) { m_Time = time; m_Value = value; m_InTangent = m_OutTangent = 0; }
        public override string ToString() => $"{m_Time} {m_Value} {m_InTangent} {m_OutTangent}";
    }

    public sealed class AnimationCurve
    {
        Keyframe[] held;
        public AnimationCurve(params Keyframe[] keys) { held = keys; }
        public Keyframe[] keys { get { return (Keyframe[])held.Clone(); } set { held = value; } }
    }

    public enum RigidbodyConstraints { None = 0, FreezePositionX = 2, FreezeRotationZ = 64 }

    public sealed class Rigidbody : Component
    {
        public float mass { get; set; }
#if UNITY_6000_0_OR_NEWER
        public float linearDamping { get; set; }
        public float angularDamping { get; set; }
#else
        public float drag { get; set; }
        public float angularDrag { get; set; }
#endif
        public RigidbodyConstraints constraints { get; set; }
    }

    public struct JointSpring { public float spring, damper, targetPosition; }

    public sealed class WheelCollider : Component
    {
        public float radius { get; set; }
        public float suspensionDistance { get; set; }
        public JointSpring suspensionSpring { get; set; }
    }

    public sealed class Camera : Component
    {
        public static Camera main => All.OfType<Camera>().FirstOrDefault();
        public float fieldOfView { get; set; }
    }

    public struct Vector2
    {
        public float x, y;
        public float this[int axis] { get { return axis == 0 ? x : y; } set { if (axis == 0) x = value; else y = value; } }
    }

    public struct Vector2Int
    {
        int m_X, m_Y;
        public int x { get { return m_X; } set { m_X = value; } }
        public int y { get { return m_Y; } set { m_Y = value; } }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public float this[int axis]
        {
            get { return new[] { x, y, z }[axis]; }
            set { this = new Vector3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z); }
        }
    }

    public struct Color { public Color(float r, float g, float b, float a) { } }

    public static class Physics { public static Vector3 gravity { get; set; } }

    public static class Physics2D { public static Vector2 gravity { get; set; } }

    public static class Time
    {
        public static float deltaTime { get; set; }
        public static float fixedDeltaTime { get; set; }
        public static float captureDeltaTime { get; set; }
        public static float unscaledDeltaTime { get; set; }
        public static float timeScale { get; set; }
    }

    public static class Random
    {
        static System.Random source = new System.Random(1);
        public static void InitState(int seed) => source = new System.Random(seed);
        public static float value => (float)source.NextDouble();
    }

    public static class Application
    {
        public static bool HasQuit;
        public static string persistentDataPath { get; set; }
        public static string dataPath => "Assets";
        public static string buildGUID => "1";
        public static bool isEditor => false;
        public static bool runInBackground { get; set; }
        public static int targetFrameRate { get; set; }
        public static void Quit() => HasQuit = true;
    }

    public static class QualitySettings { public static int vSyncCount { get; set; } }

    public static class Resources
    {
        public static T[] FindObjectsOfTypeAll<T>() where T : Object => Object.All.OfType<T>().ToArray();
    }

    public static class Debug
    {
        public static readonly List<string> Warnings = new List<string>();
        public static bool isDebugBuild { get; set; }
        public static void LogWarning(object message, Object context = null) => Warnings.Add((string)message);
    }

    public static class PlayerPrefs
    {
        static readonly Dictionary<string, string> saved = new Dictionary<string, string>();
        public static bool HasKey(string key) => saved.ContainsKey(key);
        public static string GetString(string key) => HasKey(key) ? saved[key] : "";
        public static void SetString(string key, string value) => saved[key] = value;
        public static void Save() { }
    }

    public static class GUILayout
    {
        public static string Pressed;
        public static bool Button(string text) => text == Pressed;
    }

    public sealed class HeaderAttribute : Attribute
    {
        public readonly string header;
        public HeaderAttribute(string header) { this.header = header; }
    }

    public sealed class DefaultExecutionOrder : Attribute
    {
        public readonly int order;
        public DefaultExecutionOrder(int order) { this.order = order; }
    }

    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public sealed class MinAttribute : Attribute { public MinAttribute(float min) { } }
    public sealed class TextAreaAttribute : Attribute { }
    public sealed class SerializeField : Attribute { }
    public sealed class CreateAssetMenuAttribute : Attribute { public string fileName, menuName; }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string path) { } }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public enum RuntimeInitializeLoadType { BeforeSceneLoad = 1 }
    public sealed class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { }
    }
}

namespace UnityEngine.SceneManagement
{
    public enum LoadSceneMode { Single }

    public static class SceneManager
    {
        /// <summary>A scene is loaded in the frame after it is asked for.</summary>
        public static string Wanted;
        static Scene active;

        public static event Action<Scene, LoadSceneMode> sceneLoaded;
        public static Scene GetActiveScene() => active;
        public static void LoadScene(string name) => Wanted = name;

        public static void Loaded(Scene scene)
        {
            Wanted = null;
            active = scene;
            sceneLoaded?.Invoke(scene, LoadSceneMode.Single);
        }
    }
}
