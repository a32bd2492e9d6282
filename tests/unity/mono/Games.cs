// The fields of the two versions of the tunnel game, in the shapes that people give them.
using UnityEngine;

namespace Reference
{
    public class WorldGenerator : MonoBehaviour
    {
        public Vector2Int dimensions;
        public float scale, perlinScale, waveHeight, offset, randomness, obstacleChanceAcceleration;
        public int transitionLength, startObstacleChance, gateChance;
        public float ScaleOnWaking;

        void Awake() => ScaleOnWaking = scale;
    }

    public class BasicMovement : MonoBehaviour { public float movespeed, rotateSpeed, rotationAngle; }

    public class Car : MonoBehaviour
    {
        [SerializeField] float rotateSpeed = 1;
        public float rotationAngle, wheelRotateSpeed, skidInterval, skidSize, constantBackForce;
        public float RotateSpeed() => rotateSpeed;
    }
}

namespace Published
{
    public class LevelMaker : MonoBehaviour
    {
        public Vector2 dimensions;
        public float scale, perlinScale, waveHeight, perlinOffset, randomness, globalSpeed;
        public int startTransitionLength, gateChance = 7, startObstacleChance = 50, obstacleChanceAcceleration;
    }

    public class Lamp : MonoBehaviour
    {
        public float moveSpeed, rotateSpeed;
        public bool lamp;
    }

    public class Vehicle : MonoBehaviour
    {
        public int rotateSpeed, rotationAngle, whellRotateSpeed, tailWeight;
        public float skidMarkDelay, skidMarkSize;
    }

    public class Slide : MonoBehaviour { public float pace; }

    public class Umpire : MonoBehaviour
    {
        public static int tally;
        public bool racing = true;
    }

    public class Referee : MonoBehaviour
    {
        bool gameOver;
        int score;

        public void Score() => score++;
        public void GameOver() => gameOver = true;
        public override string ToString() => $"{gameOver} {score}";
    }
}
