using UnityEngine;

namespace Racer
{
    public class Buggy : MonoBehaviour
    {
        public int rotateSpeed, rotationAngle, wheelRotateSpeed;
        public float constantBackForce, skidMarkDelay;

        void FixedUpdate()
        {
            float input = Input.GetMouseButton(0) ? 1 : Input.GetAxis("Horizontal");
            int yaw = (int)(input * rotationAngle);
            transform.rotation = Quaternion.RotateTowards(transform.rotation, Quaternion.Euler(0, yaw, 0), rotateSpeed * Time.deltaTime);
            if (!Physics.Raycast(transform.position, Vector3.down, 1))
                GetComponent<Rigidbody>().AddForceAtPosition(Vector3.down * constantBackForce, transform.position);
        }

        void OnTriggerEnter(Collider other)
        {
            if (other.name == "Ground") Judge.Main.Lose();
        }
    }
}
