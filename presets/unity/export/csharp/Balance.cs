namespace Feelbench
{
    using System;
    using System.Globalization;
    using UnityEngine;

    /// <summary>A preset of any game. Each game's class adds a field for each parameter.</summary>
    public abstract class Balance : ScriptableObject
    {
        [Header("Preset")]
        public string game = "";
        public string presetName = "";
        [Tooltip("Identifies the gameplay values as they were exported.")]
        public string revision = "";
        [TextArea]
        public string notes = "";

        public abstract Wiring Wiring { get; }

        /// <summary>Figures that follow from the values, for the Inspector.</summary>
        public abstract ReadOut[] ReadOuts { get; }

        /// <summary>A choice is its index. A float is its shortest decimal, so 0.6f is 0.6.</summary>
        public double NumberOf(string field)
        {
            object value = GetType().GetField(field).GetValue(this);
            if (value is float)
                return double.Parse(((float)value).ToString("R", Invariant), Invariant);
            return Convert.ToDouble(value, Invariant);
        }

        public string TextOf(string field)
        {
            return Convert.ToString(GetType().GetField(field).GetValue(this), Invariant);
        }

        static CultureInfo Invariant => CultureInfo.InvariantCulture;
    }

    public sealed class ReadOut
    {
        public readonly string Label;
        public readonly double Value;

        public ReadOut(string label, double value)
        {
            Label = label;
            Value = value;
        }
    }
}
