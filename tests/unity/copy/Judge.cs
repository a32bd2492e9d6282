using UnityEngine;

namespace Racer
{
    public class Judge : MonoBehaviour
    {
        public static Judge Main { get; private set; }

        bool racing = true;
        int tally;

        void Awake() => Main = this;

        public void Award() => tally += 1;

        public void Lose()
        {
            racing = false;
            foreach (Slide slide in FindObjectsOfType<Slide>())
                slide.pace = 0;
        }
    }
}
