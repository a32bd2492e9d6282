namespace Feelbench
{
    using UnityEngine;

    /// <summary>Gives the game's scripts an asset's values, before any of them wakes.</summary>
    [AddComponentMenu("Feelbench/Balance Applier")]
    [DefaultExecutionOrder(-32000)]
    [DisallowMultipleComponent]
    public sealed class BalanceApplier : MonoBehaviour
    {
        [Tooltip("With several, each person gets one at random and keeps it: a blind A/B test.")]
        public Balance[] assets = { };

        [Tooltip("Change this to deal the assets out afresh.")]
        public string experiment = "";

        public Balance Applied { get; private set; }

        void Awake()
        {
            Applied = Person.Pick(assets, experiment);
            if (Applied == null)
            {
                Debug.LogWarning("Feelbench: the Balance Applier has no asset.", this);
                return;
            }
            foreach (string warning in new Transfer(Applied).Run())
                Debug.LogWarning("Feelbench: " + warning, this);
        }
    }
}
