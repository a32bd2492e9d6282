namespace Feelbench
{
    using System;
    using System.Collections.Generic;

    /// <summary>One sideways move by the asset's steering: hold a button, let go, and come straight again.</summary>
    public sealed class Swerve
    {
        const double LongestPress = 2; // s
        const double LongestReturn = 3; // s

        readonly GameBalance balance;
        readonly List<double> rolled = new List<double> { 0 };

        /// <summary>The shortest press that rolls the world by that many radians, or else a long one.</summary>
        public Swerve(GameBalance balance, double angle)
        {
            this.balance = balance;
            Seconds = balance.NumberOf(nameof(balance.physicsFixedStep));
            // The mouse is for keys that take too long to return, or never do.
            foreach (bool byMouse in new[] { false, true })
            {
                int tooShort = 0;
                int enough = (int)(LongestPress / Seconds);
                while (enough - tooShort > 1)
                {
                    int steps = (tooShort + enough) / 2;
                    List<double> trial = Record(byMouse, steps);
                    if (trial != null && trial[trial.Count - 1] < angle)
                        tooShort = steps;
                    else
                        enough = steps;
                }
                List<double> recorded = Record(byMouse, enough);
                if (recorded != null)
                {
                    rolled = recorded;
                    return;
                }
            }
        }

        public double Seconds { get; }

        public int Steps => rolled.Count;

        /// <summary>In radians.</summary>
        public double RolledAfter(double steps) => rolled[(int)Math.Max(0, Math.Min(steps, rolled.Count - 1))];

        // The roll before and after each step, or null if the car is too slow to come straight.
        List<double> Record(bool byMouse, int heldSteps)
        {
            var steps = new List<double> { 0 };
            float seconds = (float)Seconds, keys = 0, yaw = 0;
            for (int step = 0; step < heldSteps || yaw != 0 || keys != 0; step++)
            {
                if ((step - heldSteps) * Seconds > LongestReturn)
                    return null;
                bool held = step < heldSteps;
                keys = held && !byMouse
                    ? Toward(keys, 1, balance.inputSensitivity * seconds)
                    : Toward(keys, 0, balance.inputGravity * seconds);
                float axis = keys > balance.inputDeadZone ? keys : held && byMouse ? 1 : 0;
                yaw = Toward(yaw, (int)(float)(balance.carRotationAngle * axis), balance.carRotateSpeed * seconds);
                steps.Add(steps[step] + RollRate(yaw) * Seconds);
            }
            return steps;
        }

        // In radians a second, and at most an eighth of a turn a step.
        double RollRate(float yaw)
        {
            double fullYaw = balance.movementRollByCarAngle ? balance.carRotationAngle : balance.movementRotationAngle;
            double scale = balance.movementScaleRollByColumns ? 36.0 / balance.worldDimensionsX : 1;
            return Math.Min(balance.movementRotateSpeed * yaw / fullYaw * scale, 45 / Seconds) * Math.PI / 180;
        }

        static float Toward(float from, float to, float most)
        {
            return Math.Abs(to - from) <= most ? to : from + Math.Sign(to - from) * most;
        }
    }
}
