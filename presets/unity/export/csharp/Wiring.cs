namespace Feelbench
{
    /// <summary>Where a game's values live in this project.</summary>
    public sealed class Wiring
    {
        /// <summary>If not, a value's targets are guesses, and only the first that exists is set.</summary>
        public bool Imported;
        /// <summary>For an added game, whose targets name their objects: it makes the search for them.</summary>
        public System.Func<System.Func<Target, Slot[]>> Find;
        public Role[] Roles;
        public Rule[] Rules;
        public Carrier[] Carriers;
        public Hook[] Hooks = { };
        public Route[] Routes;

        /// <summary>The role whose Rigidbody and WheelColliders are meant.</summary>
        public string BodyRole;
        public string InputAxis;

        /// <summary>Spellings of the bool that a script sets on a death, and of its score.</summary>
        public string[] DeathFields;
        public string[] ScoreFields;
    }

    /// <summary>A script, known by its class or else by having enough of these fields.</summary>
    public sealed class Role
    {
        public readonly string Name;
        public readonly string ClassName;
        public readonly int FieldsNeeded;
        public readonly string[] Fields;

        public Role(string name, string className, int fieldsNeeded, params string[] fields)
        {
            Name = name;
            ClassName = className;
            FieldsNeeded = fieldsNeeded;
            Fields = fields;
        }
    }

    /// <summary>A value that the project's code fixes: Marked if a marker exists, else Plain.</summary>
    public sealed class Rule
    {
        public string Field;
        public string Plain;
        public string Marked;
        public Target[] Markers = { };
    }

    /// <summary>A component of the export, which is needed when any of its switches is not 0.</summary>
    public sealed class Carrier
    {
        public readonly System.Type Component;
        public readonly string Instruction;
        public readonly string[] Switches;

        public Carrier(System.Type component, string instruction, params string[] switches)
        {
            Component = component;
            Instruction = instruction;
            Switches = switches;
        }
    }

    /// <summary>A field that the import saw the game use for something, such as "gameOver".</summary>
    public sealed class Hook
    {
        public readonly string Purpose;
        public readonly string ClassName;
        public readonly string Field;

        /// <summary>The field holds the quantity times this. At -1, a flag is cleared by a death.</summary>
        public readonly double Factor;

        public Hook(string purpose, string className, string field, double factor)
        {
            Purpose = purpose;
            ClassName = className;
            Field = field;
            Factor = factor;
        }
    }

    /// <summary>The way from one field of the asset into the project.</summary>
    public sealed class Route
    {
        public readonly string Field;
        public readonly Target[] Targets;

        /// <summary>The field of a choice under which this value means different things.</summary>
        public string GovernedBy;

        /// <summary>What the project is known to have. While the asset has it too, nothing is missed.</summary>
        public double? Own;
        /// <summary>The project takes it from a prefab, and goes on doing so until the asset changes it.</summary>
        public bool Inherited;

        public Route(string field, params Target[] targets)
        {
            Field = field;
            Targets = targets;
        }
    }

    public sealed class Target
    {
        public readonly string Role;
        public readonly string Path;

        /// <summary>The target holds the value times this.</summary>
        public double Factor = 1;

        /// <summary>If not 0, the value is a switch, and these bits of the target hold it.</summary>
        public int Bits;
        /// <summary>In an added game: the object's path or the asset's name, and its scene if it is in one.</summary>
        public string Object, Scene;
        /// <summary>For an enum, the number of each choice.</summary>
        public double[] Numbers;

        public Target(string role, string path)
        {
            Role = role;
            Path = path;
        }
    }
}
