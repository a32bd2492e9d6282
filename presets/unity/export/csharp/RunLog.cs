namespace Feelbench
{
    using System;
    using System.Globalization;
    using System.IO;
    using UnityEngine;

    /// <summary>The CSV file that Feelbench's import-runs reads. It is the same in every locale.</summary>
    public static class RunLog
    {
        // The first character tells Excel that the file is UTF-8.
        const string Header = "\uFEFFuuid,startedAt,game,player,person,preset,revision,duration,outcome,score\n";

        public static string FilePath => Path.Combine(Application.persistentDataPath, "feelbench-runs.csv");

        public static string Row(
            Guid run, DateTime startedUtc, Balance balance, double seconds, string outcome, double? score)
        {
            CultureInfo invariant = CultureInfo.InvariantCulture;
            return string.Join(",",
                run.ToString(),
                startedUtc.ToString("yyyy-MM-dd'T'HH:mm:ss'Z'", invariant),
                Quoted(balance.game),
                "human",
                Quoted(Person.Id),
                Quoted(balance.presetName.Trim() == "" ? balance.name : balance.presetName),
                Quoted(balance.revision),
                seconds.ToString("0.###", invariant),
                Quoted(outcome),
                score?.ToString("0", invariant) ?? "") + "\n";
        }

        /// <summary>False if it cannot be written, as while a spreadsheet has the file open.</summary>
        public static bool Append(string rows)
        {
            try
            {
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

        // The apostrophe keeps a spreadsheet from running the text as a formula. Importing takes it off.
        static string Quoted(string text)
        {
            bool isFormula = text.TrimStart('\'').IndexOfAny("=+-@\t\r".ToCharArray()) == 0;
            return "\"" + (isFormula ? "'" : "") + text.Replace("\"", "\"\"") + "\"";
        }
    }
}
