namespace Feelbench
{
    using System;
    using System.Collections.Generic;
    using System.Linq;

    /// <summary>Copies an asset's values into the open scenes, and notes those that do not arrive.</summary>
    public class Transfer
    {
        protected readonly Balance balance;
        readonly Cast cast;
        readonly List<string> warnings = new List<string>();

        public Transfer(Balance balance)
        {
            this.balance = balance;
            cast = new Cast(balance.Wiring);
        }

        /// <summary>Returns the warnings.</summary>
        public List<string> Run()
        {
            Wiring wiring = balance.Wiring;
            Rule[] broken = wiring.Rules.Where(rule => ValueOf(rule) != balance.TextOf(rule.Field)).ToArray();
            foreach (Rule rule in broken)
                warnings.Add(Explain(rule));

            foreach (Carrier carrier in wiring.Carriers)
            {
                string[] on = carrier.Switches.Where(field => balance.NumberOf(field) != 0).ToArray();
                if (on.Any() && !Cast.AllScripts().Any(carrier.Component.IsInstanceOfType))
                    warnings.Add($"Nothing acts on {string.Join(", ", on)}: {carrier.Instruction}.");
            }

            var homeless = new List<string>();
            var settings = new List<string>();
            foreach (Route route in wiring.Routes.Where(route => !route.Inherited || IsChanged(route)))
                if (broken.All(rule => rule.Field != route.GovernedBy) && !Follow(route) && IsChanged(route))
                    (route.Targets.Any(IsEditorOnly) ? settings : homeless).Add(route.Field);

            if (settings.Count > 0)
                warnings.Add(
                    $"Input settings are set only by Apply to scene, in the editor: {string.Join(", ", settings)}.");
            if (homeless.Count > 0)
                warnings.Add($"The scene has no field for: {string.Join(", ", homeless)}.");
            return warnings.Distinct().ToList();
        }

        protected static bool IsEditorOnly(Target target) => target.Role == "InputManager";

        protected virtual Slot[] SlotsOf(Target target) => cast.SlotsOf(target);

        protected virtual void Write(Target target, Slot slot, double value) => slot.Set(value);

        bool IsChanged(Route route) => route.Own == null || (float)route.Own != (float)balance.NumberOf(route.Field);

        string ValueOf(Rule rule) => rule.Markers.Any(marker => SlotsOf(marker).Any()) ? rule.Marked : rule.Plain;

        string Explain(Rule rule)
        {
            string text = $"{rule.Field} is {balance.TextOf(rule.Field)} in the preset, "
                + $"but the project's code fixes it at {ValueOf(rule)}.";
            string governed = string.Join(
                ", ", balance.Wiring.Routes.Where(route => route.GovernedBy == rule.Field).Select(r => r.Field));
            return governed == "" ? text : $"{text} These mean something else there, and were not applied: {governed}.";
        }

        bool Follow(Route route)
        {
            bool arrived = false;
            foreach (Target target in route.Targets)
            {
                foreach (Slot slot in SlotsOf(target))
                {
                    Fill(slot, target, route.Field);
                    arrived = true;
                }
                if (arrived && !balance.Wiring.Imported)
                    break;
            }
            return arrived;
        }

        void Fill(Slot slot, Target target, string field)
        {
            double wanted = balance.NumberOf(field) * target.Factor;
            if (target.Numbers != null)
                wanted = target.Numbers[(int)wanted];
            if (target.Bits != 0)
                wanted = wanted != 0 ? (int)slot.Get() | target.Bits : (int)slot.Get() & ~target.Bits;
            if (Holds(slot, wanted))
                return;

            if (!double.IsNaN(wanted)) // a member that its enum has lost
                Write(target, slot, wanted);
            if (!Holds(slot, wanted))
                warnings.Add(FormattableString.Invariant(
                    $"{target.Role}.{target.Path} cannot hold {(float)wanted}, and is {(float)slot.Get()}."));
        }

        // Unity 6 keeps the fixed step as a fraction, which reads back a last digit off.
        static bool Holds(Slot slot, double wanted) => Math.Abs(slot.Get() - wanted) <= 5e-7 * Math.Abs(wanted);
    }
}
