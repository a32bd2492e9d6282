namespace FeelbenchLink
{
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Globalization;
    using System.Linq;
    using System.Text.RegularExpressions;

    /// <summary>As much JSON as the link needs. Unity's JsonUtility has no dictionaries.</summary>
    sealed class Json : Dictionary<string, object>
    {
        static readonly Regex Token = new Regex(@"""(?:[^""\\]|\\.)*""|[{}\[\]]|[^\s,:{}\[\]]+");

        public static Json Parse(string text) =>
            (Json)Read(new Queue<string>(Token.Matches(text).Cast<Match>().Select(match => match.Value)));

        public object At(string name) => ContainsKey(name) ? this[name] : null;

        public override string ToString() =>
            "{" + string.Join(",", this.Where(entry => entry.Value != null)
                .Select(entry => Write(entry.Key) + ":" + Write(entry.Value))) + "}";

        static object Read(Queue<string> tokens)
        {
            string token = tokens.Dequeue();
            if (token == "{" || token == "[")
            {
                var members = new Json();
                while (tokens.Peek() != "}" && tokens.Peek() != "]")
                {
                    string name = token == "{" ? (string)Read(tokens) : members.Count.ToString();
                    members[name] = Read(tokens);
                }
                tokens.Dequeue();
                return members;
            }
            if (token[0] == '"')
                return Regex.Unescape(token.Substring(1, token.Length - 2));
            if (token == "true" || token == "false")
                return token == "true";
            return token == "null" ? null : (object)double.Parse(token, CultureInfo.InvariantCulture);
        }

        static string Write(object value)
        {
            if (value is string)
                return "\"" + Regex.Replace((string)value, @"[^ !#-\[\]-~]", match => $"\\u{(int)match.Value[0]:x4}") + "\"";
            if (value is bool || value is Json)
                return value is bool ? value.ToString().ToLowerInvariant() : value.ToString();
            if (value is IEnumerable)
                return "[" + string.Join(",", ((IEnumerable)value).Cast<object>().Select(Write)) + "]";
            return Convert.ToDouble(value).ToString("R", CultureInfo.InvariantCulture);
        }
    }
}
