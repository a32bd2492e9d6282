namespace FeelbenchLink
{
    using System;
    using System.Collections.Generic;

    /// <summary>One parameter, and the value that Feelbench has given it.</summary>
    sealed class Field
    {
        public readonly string Key;
        readonly string type;
        readonly double usual;
        readonly bool isInherited;
        readonly Target target;
        readonly string[] choices;
        double? value;

        public Field(string key, string type, double usual, bool isInherited, Target target, string[] choices)
        {
            Key = key;
            this.type = type;
            this.usual = usual;
            this.isInherited = isInherited;
            this.target = target;
            this.choices = choices;
        }

        public Json Announce() => new Json
        {
            ["key"] = Key,
            ["type"] = type,
            ["default"] = type == "choice" ? choices[(int)usual] : type == "bool" ? (object)(usual != 0) : usual,
            ["choices"] = choices,
        };

        /// <summary>Returns whether that is a change.</summary>
        public bool Take(object given)
        {
            double? before = value;
            value = given is string ? Array.IndexOf(choices, given) : Convert.ToDouble(given);
            return value != before;
        }

        /// <summary>An instance that nobody has tuned follows its prefab, unless this is an edit of it.</summary>
        public void Put(Func<Target, Slot[]> slotsOf, bool isEdit, Dictionary<object, Action> undo)
        {
            if (value == null || (isInherited && !isEdit && (float)value == (float)usual))
                return;
            double number = target.Numbers != null ? target.Numbers[(int)value] : value.Value;
            foreach (Slot slot in double.IsNaN(number) ? new Slot[0] : slotsOf(target))
            {
                // In the editor, an asset or a prefab would keep the value after the game has stopped.
                double before = slot.Get();
                var place = Tuple.Create(slot.Owner, target.Role, target.Path);
                if (target.Scene == null && before != number && !undo.ContainsKey(place))
                    undo[place] = () => slot.Set(before);
                slot.Set(number);
            }
        }
    }
}
