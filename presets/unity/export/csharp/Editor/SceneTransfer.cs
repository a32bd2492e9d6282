// Under an assembly definition, a folder named Editor goes into the build like any other.
#if UNITY_EDITOR
namespace Feelbench
{
    using System.Collections.Generic;
    using System.Linq;
    using UnityEditor;
    using UnityEngine;

    /// <summary>A transfer that is saved with the scene and the project settings, and can be undone.</summary>
    public sealed class SceneTransfer : Transfer
    {
        const string UndoName = "Apply balance to scene";

        SceneTransfer(Balance balance) : base(balance)
        {
        }

        /// <summary>Is one undo step. Returns the warnings.</summary>
        public static List<string> Apply(Balance balance)
        {
            Undo.IncrementCurrentGroup();
            Undo.SetCurrentGroupName(UndoName);
            int group = Undo.GetCurrentGroup();
            List<string> warnings = new SceneTransfer(balance).Run();
            Undo.CollapseUndoOperations(group);
            return warnings;
        }

        protected override Slot[] SlotsOf(Target target)
        {
            return IsEditorOnly(target) ? InputSlots(target.Path.Split('.').Last()) : base.SlotsOf(target);
        }

        protected override void Write(Target target, Slot slot, double value)
        {
            Object owner = slot.Owner != null
                ? slot.Owner
                : Settings(target.Role == "PhysicsManager" ? "DynamicsManager" : target.Role);
            Undo.RecordObject(owner, UndoName);
            slot.Set(value);
            EditorUtility.SetDirty(owner);
            if (PrefabUtility.IsPartOfPrefabInstance(owner))
                PrefabUtility.RecordPrefabInstancePropertyModifications(owner);
        }

        static Object Settings(string name) => AssetDatabase.LoadAllAssetsAtPath($"ProjectSettings/{name}.asset")[0];

        // The keys' entry comes first. Later ones of the same name are for joysticks.
        Slot[] InputSlots(string name)
        {
            var settings = new SerializedObject(Settings("InputManager"));
            SerializedProperty axes = settings.FindProperty("m_Axes");
            return Enumerable.Range(0, axes.arraySize)
                .Select(axes.GetArrayElementAtIndex)
                .Where(axis => axis.FindPropertyRelative("m_Name").stringValue == balance.Wiring.InputAxis)
                .Take(1)
                .Select(axis => axis.FindPropertyRelative(name))
                .Where(property => property != null)
                .Select(property => SlotOf(settings, property))
                .ToArray();
        }

        static Slot SlotOf(SerializedObject settings, SerializedProperty property)
        {
            bool isSwitch = property.propertyType == SerializedPropertyType.Boolean;
            return new Slot(
                settings.targetObject,
                () => isSwitch ? (property.boolValue ? 1 : 0) : property.floatValue,
                value =>
                {
                    if (isSwitch)
                        property.boolValue = value != 0;
                    else
                        property.floatValue = (float)value;
                    settings.ApplyModifiedProperties();
                });
        }
    }
}
#endif
