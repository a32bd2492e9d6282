namespace Feelbench
{
    using System;
    using System.Linq;
    using System.Reflection;
    using Object = UnityEngine.Object;

    /// <summary>One number in the project, whatever its type.</summary>
    public sealed class Slot
    {
        const BindingFlags Declared =
            BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic
            | BindingFlags.DeclaredOnly;

        /// <summary>Null for a project setting.</summary>
        public readonly Object Owner;
        public readonly Func<double> Get;
        public readonly Action<double> Set;

        public Slot(Object owner, Func<double> get, Action<double> set)
        {
            Owner = owner;
            Get = get;
            Set = set;
        }

        /// <summary>Null unless the script has a number at that path, such as "dimensions.x".</summary>
        public static Slot InScript(Object script, string path)
        {
            string[] names = path.Split('.');
            var fields = new FieldInfo[names.Length];
            object value = script;
            Object owner = script;
            for (int i = 0; i < names.Length; i++)
            {
                fields[i] = value == null ? null : FieldOf(value.GetType(), names[i]);
                if (fields[i] == null)
                    return null;
                value = fields[i].GetValue(value);
                if (value is Object) // a settings asset, which is what has to be saved
                    owner = (Object)value;
            }
            if (value == null || !(value.GetType().IsPrimitive || value is Enum))
                return null;
            return new Slot(
                owner,
                () => Convert.ToDouble(fields.Aggregate((object)script, (at, field) => field.GetValue(at))),
                number => Store(script, fields, 0, number));
        }

        /// <summary>Also finds other letter cases, Vector2Int's m_X, and a property's own field.</summary>
        public static FieldInfo FieldOf(Type type, string name)
        {
            string[] spellings = { name, "m_" + name, "_" + name, "<" + name + ">k__BackingField" };
            for (; type != null && type != typeof(UnityEngine.MonoBehaviour); type = type.BaseType)
            {
                FieldInfo found = type.GetField(name, Declared) ?? type.GetFields(Declared).FirstOrDefault(
                    field => spellings.Contains(field.Name, StringComparer.OrdinalIgnoreCase));
                if (found != null && !found.IsLiteral)
                    return found;
            }
            return null;
        }

        // Reflection hands out a copy of a struct, so each level is stored back into the one above.
        static object Store(object holder, FieldInfo[] fields, int depth, double number)
        {
            FieldInfo field = fields[depth];
            field.SetValue(holder, depth + 1 < fields.Length
                ? Store(field.GetValue(holder), fields, depth + 1, number)
                : Converted(number, field.FieldType));
            return holder;
        }

        /// <summary>As near to the number as that type can hold.</summary>
        public static object Converted(double number, Type type)
        {
            if (type.IsEnum)
                return Enum.ToObject(type, (long)number);
            if (type == typeof(float) || type == typeof(double) || type == typeof(bool))
                return Convert.ChangeType(number, type);

            double least = Convert.ToDouble(type.GetField("MinValue").GetValue(null));
            double most = Convert.ToDouble(type.GetField("MaxValue").GetValue(null));
            double whole = Math.Round(number, MidpointRounding.AwayFromZero);
            return Convert.ChangeType(Math.Max(least, Math.Min(most, whole)), type);
        }
    }
}
