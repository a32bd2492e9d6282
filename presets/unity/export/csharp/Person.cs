namespace Feelbench
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using System.Security.Cryptography;
    using System.Text;
    using UnityEngine;

    /// <summary>Whoever plays on this device, known only by a random number.</summary>
    public static class Person
    {
        const string Key = "Feelbench.Person";

        public static string Id
        {
            get
            {
                if (!PlayerPrefs.HasKey(Key))
                {
                    PlayerPrefs.SetString(Key, Guid.NewGuid().ToString());
                    PlayerPrefs.Save();
                }
                return PlayerPrefs.GetString(Key);
            }
        }

        /// <summary>
        /// Each asset draws a lot from the person's id, and the lowest wins. So the order of the list does
        /// not matter, and adding an asset moves nobody between the others.
        /// </summary>
        public static Balance Pick(IEnumerable<Balance> assets, string experiment)
        {
            using (SHA256 hash = new SHA256Managed())
                return assets.Where(asset => asset != null)
                    .OrderBy(asset => BitConverter.ToUInt64(
                        hash.ComputeHash(Encoding.UTF8.GetBytes($"{Id}\n{experiment}\n{asset.name}")), 0))
                    .FirstOrDefault();
        }
    }
}
