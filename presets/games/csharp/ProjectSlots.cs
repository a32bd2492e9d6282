namespace Feelbench
{
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Linq;
    using System.Reflection;
    using System.Text.RegularExpressions;
    using UnityEngine;
    using Object = UnityEngine.Object;

    /// <summary>Finds the fields of a game that was added from this project, among the objects that are loaded.</summary>
    public sealed class ProjectSlots
    {
        static readonly Regex CopyMark = new Regex(@"( \(\d+\)|\(Clone\))+$");

        readonly ILookup<string, Object> byType = Resources.FindObjectsOfTypeAll<Component>()
            .Concat<Object>(Resources.FindObjectsOfTypeAll<ScriptableObject>())
            .Where(one => one != null)
            .ToLookup(one => one.GetType().Name);

        public static Func<Target, Slot[]> Of() => new ProjectSlots().SlotsOf;

        Slot[] SlotsOf(Target target)
        {
            Slot setting = OfSetting(target);
            if (setting != null)
                return new[] { setting };
            Slot[] own = Slots(byType[target.Role].Where(one => IsAt(one, target)), target.Path);
            if (target.Scene != null || own.Length == 0)
                return own;
            // A build has copied a prefab into its scenes. Those that still have its name and its value follow it.
            IEnumerable<Object> copies = byType[target.Role].Where(one => IsCopy(one as Component, target.Object));
            return own.Concat(Slots(copies, target.Path).Where(copy => copy.Get() == own[0].Get())).ToArray();
        }

        static Slot[] Slots(IEnumerable<Object> owners, string path)
        {
            return owners.Select(owner => InObject(owner, path)).Where(slot => slot != null).ToArray();
        }

        static bool IsAt(Object one, Target target)
        {
            var component = one as Component;
            if (component == null)
                return one.name == target.Object;
            var scene = component.gameObject.scene;
            return (scene.IsValid() ? scene.name : null) == target.Scene
                && string.Join("/", Line(component).Reverse()) == target.Object;
        }

        static bool IsCopy(Component component, string prefabPath)
        {
            string[] names = prefabPath.Split('/');
            return component != null && component.gameObject.scene.IsValid()
                && Line(component).Take(names.Length).Reverse()
                    .Select((name, depth) => depth == 0 ? CopyMark.Replace(name, "") : name)
                    .SequenceEqual(names);
        }

        /// <summary>The names of its object, its parent, and so on.</summary>
        static IEnumerable<string> Line(Component component)
        {
            for (Transform at = component.transform; at != null; at = at.parent)
                yield return at.name;
        }

        static Slot OfSetting(Target target)
        {
            int axis = "xyz".IndexOf(target.Path.Last());
            switch (target.Role)
            {
                case "PhysicsManager":
                    return new Slot(null, () => Physics.gravity[axis],
                        x => { Vector3 gravity = Physics.gravity; gravity[axis] = (float)x; Physics.gravity = gravity; });
                case "Physics2DSettings":
                    return new Slot(null, () => Physics2D.gravity[axis],
                        x => { Vector2 gravity = Physics2D.gravity; gravity[axis] = (float)x; Physics2D.gravity = gravity; });
                case "TimeManager":
                    return EngineSlots.OfSetting(target.Path);
                default:
                    return null;
            }
        }

        static Slot OfBody(Rigidbody2D body, string path)
        {
            switch (path)
            {
                case "m_Mass":
                    return new Slot(body, () => body.mass, x => body.mass = (float)x);
                case "m_GravityScale":
                    return new Slot(body, () => body.gravityScale, x => body.gravityScale = (float)x);
#if UNITY_6000_0_OR_NEWER
                case "m_LinearDrag":
                case "m_LinearDamping":
                    return new Slot(body, () => body.linearDamping, x => body.linearDamping = (float)x);
                default:
                    return new Slot(body, () => body.angularDamping, x => body.angularDamping = (float)x);
#else
                case "m_LinearDrag":
                    return new Slot(body, () => body.drag, x => body.drag = (float)x);
                default:
                    return new Slot(body, () => body.angularDrag, x => body.angularDrag = (float)x);
#endif
            }
        }

        static Slot InObject(Object owner, string path)
        {
            if (owner is Rigidbody)
                return EngineSlots.Of((Rigidbody)owner, path);
            if (owner is Rigidbody2D)
                return OfBody((Rigidbody2D)owner, path);
            string[] steps = path.Replace("]", "").Split('.', '[');
            Func<object> read = () => steps.Aggregate((object)owner, Part);
            if (!(read() is IConvertible))
                return null;
            return new Slot(owner, () => Convert.ToDouble(read()), number => Store(owner, steps, 0, number));
        }

        /// <summary>A field, a list's element or a curve's keys. Null if it has none.</summary>
        static object Part(object holder, string step)
        {
            if (holder is AnimationCurve)
                return ((AnimationCurve)holder).keys;
            var list = holder as IList;
            if (list != null)
                return int.Parse(step) < list.Count ? list[int.Parse(step)] : null;
            return holder == null ? null : FieldOf(holder, step)?.GetValue(holder);
        }

        // A key's slopes are tangents in code.
        static FieldInfo FieldOf(object holder, string step) =>
            Slot.FieldOf(holder.GetType(), holder is Keyframe ? step.Replace("Slope", "Tangent") : step);

        // Structs and a curve's keys are handed out as copies, so each level is stored back into the one above.
        static object Store(object holder, string[] steps, int depth, double number)
        {
            if (depth == steps.Length)
                return Slot.Converted(number, holder.GetType());
            object part = Store(Part(holder, steps[depth]), steps, depth + 1, number);
            if (holder is AnimationCurve)
                ((AnimationCurve)holder).keys = (Keyframe[])part;
            else if (holder is IList)
                ((IList)holder)[int.Parse(steps[depth])] = part;
            else
                FieldOf(holder, steps[depth]).SetValue(holder, part);
            return holder;
        }
    }
}
