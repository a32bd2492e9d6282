using UnityEngine;

namespace Racer
{
    public class Spikes : MonoBehaviour
    {
        void OnCollisionEnter(Collision hit)
        {
            if (hit.gameObject.name == "Car") Judge.Main.Lose();
        }
    }
}
