using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Feelbench
{
    /// <summary>Finds which components of the open scenes play each role.</summary>
    public sealed class Cast
    {
        readonly Wiring wiring;
        readonly ILookup<string, MonoBehaviour> scripts;

        public Cast(Wiring wiring)
        {
            this.wiring = wiring;
            MonoBehaviour[] all = AllScripts();
            Type[] types = all.Select(script => script.GetType()).Distinct().ToArray();
            Role[] unnamed = wiring.Roles.Where(role => !types.Any(type => IsNamed(role, type))).ToArray();
            Dictionary<Type, Role> roles = types.ToDictionary(
                type => type,
                type => wiring.Roles.FirstOrDefault(role => IsNamed(role, type)) ?? ByFields(type, unnamed));
            scripts = all.ToLookup(script => roles[script.GetType()]?.Name);
        }

        /// <summary>Inactive ones too, as they may wake later. Prefabs are in no scene.</summary>
        public static MonoBehaviour[] AllScripts()
        {
            return Resources.FindObjectsOfTypeAll<MonoBehaviour>()
                .Where(script => script.gameObject.scene.IsValid())
                .ToArray();
        }

        public Slot[] SlotsOf(Target target)
        {
            return Candidates(target.Role, target.Path).Where(slot => slot != null).ToArray();
        }

        IEnumerable<Slot> Candidates(string role, string path)
        {
            switch (role)
            {
                case "Rigidbody":
                    return Bodies().Select(body => EngineSlots.Of(body, path));
                case "WheelCollider":
                    return Bodies().SelectMany(body => body.GetComponentsInChildren<WheelCollider>(true))
                        .Select(wheel => EngineSlots.Of(wheel, path));
                case "Camera":
                    return new[] { EngineSlots.Of(Camera.main, path) };
                case "PhysicsManager":
                case "TimeManager":
                    return new[] { EngineSlots.OfSetting(path) };
                default:
                    return scripts[role].Select(script => Slot.InScript(script, path));
            }
        }

        IEnumerable<Rigidbody> Bodies()
        {
            return scripts[wiring.BodyRole]
                .SelectMany(script => script.GetComponentsInParent<Rigidbody>(true)
                    .Concat(script.GetComponentsInChildren<Rigidbody>(true))
                    .Take(1))
                .Distinct();
        }

        // Another script of that name, from a package, has none of the fields.
        static bool IsNamed(Role role, Type type)
        {
            return string.Equals(type.Name, role.ClassName, StringComparison.OrdinalIgnoreCase)
                && (role.Fields.Length == 0 || Likeness(role, type) > 0);
        }

        Role ByFields(Type type, Role[] open)
        {
            Role best = wiring.Roles
                .Where(role => Likeness(role, type) >= Math.Max(1, role.FieldsNeeded))
                .OrderByDescending(role => Likeness(role, type))
                .FirstOrDefault();
            return open.Contains(best) ? best : null;
        }

        static int Likeness(Role role, Type type)
        {
            return role.Fields.Select(path => Slot.FieldOf(type, path.Split('.', '[')[0]))
                .Count(field => field != null);
        }
    }
}
