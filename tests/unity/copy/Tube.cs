// A tunnel game by the published rules, in a style of its own. RulesTest changes a line at a time.
using System.Collections.Generic;
using UnityEngine;

namespace Racer
{
    public class Tube : MonoBehaviour
    {
        public Vector2 dimensions;
        public float scale, perlinScale, waveHeight, offset, randomness, globalSpeed;
        public int startTransitionLength, startObstacleChance, obstacleChanceAcceleration, gateChance;
        public float stretch = 1.5f;
        public GameObject[] obstacles;
        public GameObject gate;

        readonly List<GameObject> pieces = new List<GameObject>();
        float[] seam;

        float Spacing => scale * Mathf.PI;

        void Start()
        {
            Extend(0);
            Extend(dimensions.y * Spacing);
        }

        void Update()
        {
            float next = pieces[1].transform.position.z;
            if (next > 0)
                return;
            Destroy(pieces[0]);
            pieces.RemoveAt(0);
            Extend(next + dimensions.y * Spacing);
        }

        public void Passed()
        {
            // A gate changes nothing.
        }

        void Extend(float from)
        {
            var piece = new GameObject("Ground");
            piece.transform.position = new Vector3(0, 0, from);
            piece.AddComponent<MeshFilter>().mesh = Shape(piece.transform, (int)dimensions.x, (int)dimensions.y);
            piece.AddComponent<Slide>().pace = -globalSpeed;
            pieces.Add(piece);
            offset += randomness;
            if (startObstacleChance > 5) startObstacleChance -= obstacleChanceAcceleration;
        }

        Mesh Shape(Transform piece, int columns, int cells)
        {
            var points = new List<Vector3>();
            var corners = new List<int>();
            var lastRing = new float[columns + 1];
            for (int ring = 0; ring <= cells; ring++)
                for (int column = 0; column <= columns; column++)
                {
                    float turn = 2 * Mathf.PI * column / columns, radius = columns * scale / 2, z = ring * Spacing;
                    float rise = waveHeight * Mathf.PerlinNoise(radius * Mathf.Cos(turn) * perlinScale + offset, z * perlinScale + offset);
                    if (seam != null && ring < startTransitionLength)
                        rise = Mathf.Lerp(seam[column], rise, (float)ring / startTransitionLength);
                    lastRing[column] = rise;
                    int here = points.Count, ahead = here + columns + 1;
                    points.Add(new Vector3(Mathf.Cos(turn) * (radius - rise), Mathf.Sin(turn) * (radius - rise), z));
                    if (ring < cells && column < columns)
                        foreach (int corner in new[] { here, ahead, here + 1, ahead, ahead + 1, here + 1 })
                            corners.Add(corner);
                    if (Random.Range(0, startObstacleChance) == 0 && column != columns / 4 && column != columns / 4 * 3)
                        Instantiate(Random.Range(0, gateChance) == 0 ? gate : obstacles[0], points[here], Quaternion.identity, piece);
                }
            seam = lastRing;
            var mesh = new Mesh();
            mesh.SetVertices(points);
            mesh.SetTriangles(corners, 0);
            return mesh;
        }
    }

    public class Slide : MonoBehaviour
    {
        public float pace;
        public float twist = 18;

        void Update()
        {
            Buggy buggy = FindObjectOfType<Buggy>();
            float share = buggy.transform.eulerAngles.y / buggy.rotationAngle;
            transform.Translate(0, 0, pace * Time.deltaTime);
            transform.Rotate(0, 0, -twist * share * 36 / FindObjectOfType<Tube>().dimensions.x * Time.deltaTime);
        }
    }
}
