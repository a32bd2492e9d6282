// Under an assembly definition, a folder named Editor goes into the build like any other.
#if UNITY_EDITOR
namespace Feelbench
{
    using System.Collections.Generic;
    using System.Linq;
    using System.Reflection;
    using UnityEditor;
    using UnityEngine;

    [CustomEditor(typeof(Balance), true)]
    public sealed class BalanceInspector : UnityEditor.Editor
    {
        const string EditedMark = "-edited";

        List<string> warnings = new List<string>();

        public override void OnInspectorGUI()
        {
            var balance = (Balance)target;
            serializedObject.Update();
            foreach (FieldInfo field in typeof(Balance).GetFields())
                EditorGUILayout.PropertyField(serializedObject.FindProperty(field.Name));

            EditorGUILayout.LabelField("Derived", EditorStyles.boldLabel);
            foreach (ReadOut readOut in balance.ReadOuts)
                EditorGUILayout.LabelField(readOut.Label, readOut.Value.ToString("0.##"));

            if (GUILayout.Button("Apply to scene"))
                warnings = SceneTransfer.Apply(balance);
            foreach (string warning in warnings)
                EditorGUILayout.HelpBox(warning, MessageType.Warning);

            DrawGroups();
            serializedObject.ApplyModifiedProperties();
        }

        // A group starts at each header, which Unity draws with the group's first field.
        void DrawGroups()
        {
            const BindingFlags own = BindingFlags.Instance | BindingFlags.Public | BindingFlags.DeclaredOnly;
            int headers = 0;
            var groups = target.GetType().GetFields(own)
                .OrderBy(field => field.MetadataToken)
                .GroupBy(field => field.IsDefined(typeof(HeaderAttribute)) ? ++headers : headers);
            foreach (var group in groups)
            {
                EditorGUILayout.BeginVertical(EditorStyles.helpBox);
                foreach (FieldInfo field in group)
                    DrawValue(field.Name);
                EditorGUILayout.EndVertical();
            }
        }

        // Runs on values that were changed here must not be logged under the exported revision.
        void DrawValue(string field)
        {
            EditorGUI.BeginChangeCheck();
            EditorGUILayout.PropertyField(serializedObject.FindProperty(field));
            SerializedProperty revision = serializedObject.FindProperty("revision");
            if (EditorGUI.EndChangeCheck() && !revision.stringValue.Contains(EditedMark))
                revision.stringValue += EditedMark;
        }
    }
}
#endif
