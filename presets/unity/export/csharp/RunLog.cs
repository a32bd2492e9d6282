namespace Feelbench
{
    using System;
    using System.Globalization;
    using System.IO;
    using System.Linq;
    using UnityEngine;

    /// <summary>The CSV file that Feelbench's import-runs reads. It is the same in every locale.</summary>
    public static class RunLog
    {
        // The first character tells Excel that the file is UTF-8.
        const string FirstColumns = "uuid,startedAt,game,player,person,preset,revision,duration,outcome,score";
        const string Header = "\uFEFF" + FirstColumns + ",x,y,z\n";

        public static string FilePath => Path.Combine(Application.persistentDataPath, "feelbench-runs.csv");

        public static string Row(
            Guid run, DateTime startedUtc, Balance balance, double seconds, string outcome, double? score)
        {
            return Row(run, startedUtc, balance.game, NameOf(balance), balance.revision, seconds, outcome, score, null);
        }

        public static string Row(Guid run, DateTime startedUtc, string game, string preset, string revision,
            double seconds, string outcome, double? score, Vector3? place)
        {
            return string.Join(",",
                run.ToString(),
                startedUtc.ToString("yyyy-MM-dd'T'HH:mm:ss'Z'", CultureInfo.InvariantCulture),
                Quoted(game),
                "human",
                Quoted(Person.Id),
                Quoted(preset),
                Quoted(revision),
                Number(seconds),
                Quoted(outcome),
                score?.ToString("0", CultureInfo.InvariantCulture) ?? "",
                Number(place?.x),
                Number(place?.y),
                Number(place?.z)) + "\n";
        }

        public static string NameOf(Balance balance) => balance.presetName.Trim() == "" ? balance.name : balance.presetName;

        /// <summary>False if it cannot be written, as while a spreadsheet has the file open.</summary>
        public static bool Append(string rows)
        {
            try
            {
                AddPlaceColumns();
                var file = new FileInfo(FilePath);
                File.AppendAllText(FilePath, file.Exists && file.Length > 0 ? rows : Header + rows);
                return true;
            }
            catch (Exception error) when (error is IOException || error is UnauthorizedAccessException)
            {
                Debug.LogWarning("Feelbench: the run will be logged later. " + error.Message);
                return false;
            }
        }

        // A log that an earlier export began has no columns for the place.
        static void AddPlaceColumns()
        {
            if (!File.Exists(FilePath) || File.ReadLines(FilePath).FirstOrDefault() != FirstColumns)
                return;
            string longer = FilePath + ".new";
            File.WriteAllText(longer, Header + string.Concat(File.ReadLines(FilePath).Skip(1).Select(row => row + "\n")));
            File.Replace(longer, FilePath, null);
        }

        static string Number(double? value) =>
            value == null || double.IsNaN(value.Value - value.Value) ? "" : value.Value.ToString("0.###", CultureInfo.InvariantCulture);

        // The apostrophe keeps a spreadsheet from running the text as a formula. Importing takes it off.
        static string Quoted(string text)
        {
            bool isFormula = text.TrimStart('\'').IndexOfAny("=+-@\t\r".ToCharArray()) == 0;
            return "\"" + (isFormula ? "'" : "") + text.Replace("\"", "\"\"") + "\"";
        }
    }
}
