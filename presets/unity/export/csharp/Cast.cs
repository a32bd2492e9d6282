namespace Feelbench
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using UnityEngine;

    /// <summary>Finds which components of the open scenes play each role.</summary>
    public sealed class Cast
    {
        readonly Wiring wiring;
        readonly ILookup<string, MonoBehaviour> scripts;
        readonly Func<Target, Slot[]> find;

        public Cast(Wiring wiring)
        {
            this.wiring = wiring;
            find = wiring.Find?.Invoke();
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

        /// <summary>The fields of a hook, in its own units. None if the import found no such hook.</summary>
        public static Slot[] Hooked(Wiring wiring, string purpose)
        {
            return wiring.Hooks.Where(hook => hook.Purpose == purpose)
                .SelectMany(hook => ActiveScripts()
                    .Where(script => script.GetType().Name == hook.ClassName)
                    .Select(script => Slot.InScript(script, hook.Field))
                    .Where(slot => slot != null)
                    .Select(slot => purpose == "gameOver" && hook.Factor < 0
                        ? new Slot(slot.Owner, () => 1 - slot.Get(), x => slot.Set(1 - x))
                        : new Slot(slot.Owner, () => slot.Get() / hook.Factor, x => slot.Set(x * hook.Factor))))
                .ToArray();
        }

        /// <summary>Null if the game has no flag that the import saw, and none of the usual names.</summary>
        public static Slot DeathFlag(Wiring wiring)
        {
            return Hooked(wiring, "gameOver").FirstOrDefault() ?? Named(
                ActiveScripts().OrderBy(script => Named(new[] { script }, wiring.ScoreFields) == null),
                wiring.DeathFields);
        }

        /// <summary>Likewise. Of several with a usual name, the one beside the flag.</summary>
        public static Slot Score(Wiring wiring)
        {
            Slot flag = DeathFlag(wiring);
            return Hooked(wiring, "score").FirstOrDefault()
                ?? Named(ActiveScripts().OrderBy(script => script != flag?.Owner), wiring.ScoreFields);
        }

        static IEnumerable<MonoBehaviour> ActiveScripts()
        {
            return AllScripts().Where(script => script.gameObject.activeInHierarchy);
        }

        static Slot Named(IEnumerable<MonoBehaviour> scripts, string[] spellings)
        {
            return scripts.SelectMany(script => spellings.Select(name => Slot.InScript(script, name)))
                .FirstOrDefault(slot => slot != null);
        }

        public Slot[] SlotsOf(Target target)
        {
            return find != null ? find(target) : Candidates(target.Role, target.Path).Where(slot => slot != null).ToArray();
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
