namespace Feelbench
{
    using System;
    using UnityEngine;

    /// <summary>
    /// Unity's own values, by the names that they have in its files. No reflection is used, because a
    /// build strips the properties that no code calls.
    /// </summary>
    public static class EngineSlots
    {
        public static Slot Of(Rigidbody body, string path)
        {
            switch (path)
            {
                case "m_Mass":
                    return Float(body, () => body.mass, x => body.mass = x);
                case "m_Drag":
                case "m_LinearDamping":
#if UNITY_6000_0_OR_NEWER
                    return Float(body, () => body.linearDamping, x => body.linearDamping = x);
#else
                    return Float(body, () => body.drag, x => body.drag = x);
#endif
                case "m_AngularDrag":
                case "m_AngularDamping":
#if UNITY_6000_0_OR_NEWER
                    return Float(body, () => body.angularDamping, x => body.angularDamping = x);
#else
                    return Float(body, () => body.angularDrag, x => body.angularDrag = x);
#endif
                case "m_Constraints":
                    return new Slot(
                        body, () => (int)body.constraints, x => body.constraints = (RigidbodyConstraints)(int)x);
                default:
                    return null;
            }
        }

        public static Slot Of(WheelCollider wheel, string path)
        {
            JointSpring spring = wheel.suspensionSpring;
            switch (path)
            {
                case "m_Radius":
                    return Float(wheel, () => wheel.radius, x => wheel.radius = x);
                case "m_SuspensionDistance":
                    return Float(wheel, () => wheel.suspensionDistance, x => wheel.suspensionDistance = x);
                case "m_SuspensionSpring.spring":
                    return Float(wheel, () => wheel.suspensionSpring.spring,
                        x => { spring.spring = x; wheel.suspensionSpring = spring; });
                case "m_SuspensionSpring.damper":
                    return Float(wheel, () => wheel.suspensionSpring.damper,
                        x => { spring.damper = x; wheel.suspensionSpring = spring; });
                case "m_SuspensionSpring.targetPosition":
                    return Float(wheel, () => wheel.suspensionSpring.targetPosition,
                        x => { spring.targetPosition = x; wheel.suspensionSpring = spring; });
                default:
                    return null;
            }
        }

        public static Slot Of(Camera camera, string path)
        {
            if (camera == null || path != "field of view")
                return null;
            return Float(camera, () => camera.fieldOfView, x => camera.fieldOfView = x);
        }

        public static Slot OfSetting(string path)
        {
            if (path == "m_Gravity.y")
                return Float(null, () => Physics.gravity.y,
                    y => Physics.gravity = new Vector3(Physics.gravity.x, y, Physics.gravity.z));
            if (path.StartsWith("Fixed Timestep", StringComparison.Ordinal))
                return Float(null, () => Time.fixedDeltaTime, x => Time.fixedDeltaTime = x);
            return null;
        }

        static Slot Float(UnityEngine.Object owner, Func<float> get, Action<float> set)
        {
            return new Slot(owner, () => get(), x => set((float)x));
        }
    }
}
