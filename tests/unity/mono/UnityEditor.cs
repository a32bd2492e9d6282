// Stand-ins for as much of UnityEditor as the exported scripts use. Undo restores only what was recorded.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class Editor
    {
        public Object target;
        public SerializedObject serializedObject => new SerializedObject(target);
        public virtual void OnInspectorGUI() { }
    }

    public sealed class CustomEditor : Attribute { public CustomEditor(Type type, bool childClasses) { } }

    public sealed class SerializedObject
    {
        public readonly Object targetObject;
        public SerializedObject(Object target) { targetObject = target; }
        public SerializedProperty FindProperty(string name) => SerializedProperty.Of(targetObject, name);
        public void Update() { }
        public bool ApplyModifiedProperties() => true;
    }

    public enum SerializedPropertyType { Boolean, Float }

    public sealed class SerializedProperty
    {
        object holder;
        FieldInfo field;

        object Value { get { return field.GetValue(holder); } set { field.SetValue(holder, value); } }
        public string name => field.Name;
        public SerializedPropertyType propertyType =>
            Value is bool ? SerializedPropertyType.Boolean : SerializedPropertyType.Float;
        public bool boolValue { get { return (bool)Value; } set { Value = value; } }
        public float floatValue { get { return (float)Value; } set { Value = value; } }
        public string stringValue { get { return (string)Value; } set { Value = value; } }
        public int arraySize => ((Array)Value).Length;
        public SerializedProperty FindPropertyRelative(string name) => Of(holder, name);
        public SerializedProperty GetArrayElementAtIndex(int index) =>
            new SerializedProperty { holder = ((Array)Value).GetValue(index) };

        internal static SerializedProperty Of(object holder, string name)
        {
            FieldInfo field = holder.GetType().GetField(name);
            return field == null ? null : new SerializedProperty { holder = holder, field = field };
        }
    }

    public sealed class Axis
    {
        public string m_Name;
        public float sensitivity = 3, gravity = 3;
        public bool snap = true;
    }

    public sealed class InputManager : Object
    {
        public Axis[] m_Axes = new[] { "Vertical", "Horizontal", "Horizontal" }
            .Select(name => new Axis { m_Name = name }).ToArray();
    }

    public static class AssetDatabase
    {
        public static readonly InputManager Input = new InputManager();
        public static Object[] LoadAllAssetsAtPath(string path) =>
            new[] { path == "ProjectSettings/InputManager.asset" ? Input : new Object { name = path } };
    }

    public static class Undo
    {
        static readonly Stack<Action> steps = new Stack<Action>();

        public static void IncrementCurrentGroup() => steps.Clear();
        public static void SetCurrentGroupName(string name) { }
        public static int GetCurrentGroup() => 0;
        public static void CollapseUndoOperations(int group) { }

        public static void RecordObject(Object target, string name)
        {
            Vector3 gravity = Physics.gravity;
            float step = Time.fixedDeltaTime;
            if (target.name == "ProjectSettings/DynamicsManager.asset")
                steps.Push(() => Physics.gravity = gravity);
            if (target.name == "ProjectSettings/TimeManager.asset")
                steps.Push(() => Time.fixedDeltaTime = step);
            foreach (object part in (target as InputManager)?.m_Axes ?? new object[] { target })
                foreach (FieldInfo field in part.GetType().GetFields(
                    BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic))
                {
                    object value = field.GetValue(part);
                    steps.Push(() => field.SetValue(part, value));
                }
        }

        public static void PerformUndo()
        {
            while (steps.Count > 0)
                steps.Pop()();
        }
    }

    public static class EditorUtility { public static void SetDirty(Object target) { } }

    public static class PrefabUtility
    {
        public static bool IsPartOfPrefabInstance(Object target) => false;
        public static void RecordPrefabInstancePropertyModifications(Object target) { }
    }

    public enum MessageType { Warning }

    public static class EditorStyles { public static readonly object boldLabel = "bold", helpBox = "box"; }

    public static class EditorGUI
    {
        public static string Edited;
        public static void BeginChangeCheck() { }
        public static bool EndChangeCheck() => EditorGUILayout.Drawn.Last() == Edited;
    }

    public static class EditorGUILayout
    {
        public static readonly List<string> Drawn = new List<string>();
        public static void PropertyField(SerializedProperty property) => Drawn.Add(property.name);
        public static void LabelField(string label, object style) => Drawn.Add(label);
        public static void LabelField(string label, string text) => Drawn.Add(label + " = " + text);
        public static void HelpBox(string text, MessageType type) => Drawn.Add(text);
        public static void BeginVertical(object style) { }
        public static void EndVertical() { }
    }
}
