using UnityEngine;

namespace Racer
{
    public class Arch : MonoBehaviour
    {
        bool passed;

        void OnTriggerEnter(Collider other)
        {
            if (passed) return;
            passed = true;
            Judge.Main.Award();
            FindObjectOfType<Tube>().Passed();
        }
    }
}
