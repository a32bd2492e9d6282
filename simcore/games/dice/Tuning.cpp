#include "simcore/games/dice/Tuning.h"

namespace feelbench::dice {
namespace {

float combine(float a, float b, Combine mode) {
    switch (mode) {
    case Combine::Minimum: return std::min(a, b);
    case Combine::Multiply: return a * b;
    case Combine::Maximum: return std::max(a, b);
    case Combine::Average: break;
    }
    return (a + b) / 2;
}

// clang-format off
void declareLaunch(Binding<Tuning>& b) {
    const Tuning::Launch& launch = b.fields().launch;
    b.group("Throw");
    b.declare(launch.count, "throw.count", "Dice").limits(1, kMaxDice)
        .help("How many dice are thrown at once. An edit counts from the next throw.");
    b.declare(launch.height, "throw.height", "Start height").unit("m").limits(0, 20).slider(0.5, 6)
        .help("How far above the middle of the table a die starts.");
    b.declare(launch.randomOrientation, "throw.randomOrientation", "Random orientation")
        .help("Every orientation is equally likely at the start. Otherwise a die starts level, with 1 up.");
    b.declare(launch.upMin, "throw.upMin", "Upward impulse from").unit("N·s").limits(0, 100).slider(0, 15)
        .help("One end of the range that the upward impulse is drawn from.");
    b.declare(launch.upMax, "throw.upMax", "Upward impulse to").unit("N·s").limits(0, 100).slider(0, 15)
        .help("The other end of that range.");
    b.declare(launch.forwardMin, "throw.forwardMin", "Forward impulse from").unit("N·s")
        .limits(0, 100).slider(0, 15)
        .help("One end of the range that the forward impulse is drawn from.");
    b.declare(launch.forwardMax, "throw.forwardMax", "Forward impulse to").unit("N·s")
        .limits(0, 100).slider(0, 15)
        .help("The other end of that range.");
    b.declare(launch.sideways, "throw.sideways", "Sideways part").limits(0, 10).slider(0, 1)
        .help("The forward direction goes up to this far to either side for each metre ahead.");
    b.declare(launch.torque, "throw.torque", "Torque impulse").unit("N·m·s").limits(0, 100).slider(0, 20)
        .help("The most about each axis, either way. The greatest spin caps what comes of it.");
}

void declareMaterial(Binding<Tuning>& b, const Material& material, const std::string& owner) {
    const std::vector<std::string> modes{translatable("average"), translatable("minimum"),
                                         translatable("multiply"), translatable("maximum")};
    b.declare(material.slidingFriction, owner + ".dynamicFriction", "Sliding friction")
        .limits(0, 2).slider(0, 1)
        .help("Friction while a contact slips.");
    b.declare(material.staticFriction, owner + ".staticFriction", "Static friction").limits(0, 2).slider(0, 1)
        .help("Friction while a contact holds.");
    b.declare(material.bounce, owner + ".bounciness", "Bounce").limits(0, 1)
        .help("The share of an impact's speed that comes back, once combined with the other surface's.");
    b.declare(material.frictionCombine, owner + ".frictionCombine", "Friction combine").choices(modes)
        .help("How two surfaces' frictions make one. Of two modes, the later in this list wins.");
    b.declare(material.bounceCombine, owner + ".bounceCombine", "Bounce combine").choices(modes)
        .help("How two surfaces' bounces make one. Of two modes, the later in this list wins.");
}

void declareDie(Binding<Tuning>& b) {
    const Tuning::Body& die = b.fields().die;
    b.group("Die");
    b.declare(die.size, "die.size", "Size").unit("m").limits(0.1, 1.5)
        .help("The length of an edge.");
    b.declare(die.mass, "die.mass", "Mass").unit("kg").limits(0.01, 100).logSlider(0.3, 5)
        .help("The same impulses throw a heavier die less far.");
    b.declare(die.drag, "die.drag", "Drag").unit("/s").limits(0, 10).slider(0, 2)
        .help("How fast speed dies away, in the air too.");
    b.declare(die.angularDrag, "die.angularDrag", "Angular drag").unit("/s").limits(0, 10).slider(0, 2)
        .help("How fast spin dies away, in the air too.");
    b.declare(die.maxSpin, "die.maxAngularVelocity", "Greatest spin").unit("rad/s")
        .limits(1, 100).slider(1, 30)
        .help("Spin is cut to this before each step, as in Unity.");
    declareMaterial(b, die.material, "die");

    b.group("Loading");
    b.declare(die.loadX, "die.centreOfMass.x", "Centre of mass X").unit("edges").limits(-0.4, 0.4)
        .help("Moves the weight toward the 5, so that 2 comes up more often. Below 0, the reverse.");
    b.declare(die.loadY, "die.centreOfMass.y", "Centre of mass Y").unit("edges").limits(-0.4, 0.4)
        .help("Moves the weight toward the 1, so that 6 comes up more often. Below 0, the reverse.");
    b.declare(die.loadZ, "die.centreOfMass.z", "Centre of mass Z").unit("edges").limits(-0.4, 0.4)
        .help("Moves the weight toward the 3, so that 4 comes up more often. Below 0, the reverse.");
}

void declareTable(Binding<Tuning>& b) {
    const Tuning::Table& table = b.fields().table;
    b.group("Table");
    b.declare(table.width, "table.width", "Width").unit("m").limits(6, 50).slider(6, 20)
        .help("From side to side, inside the fence.");
    b.declare(table.length, "table.length", "Length").unit("m").limits(6, 50).slider(6, 20)
        .help("Along the throw, inside the fence.");
    b.declare(table.thickness, "table.thickness", "Thickness").unit("m").limits(0.1, 2)
        .help("A die that has crossed the fence is off the table once it is below this.");
    b.declare(table.fenceHeight, "table.fenceHeight", "Fence height").unit("m").limits(0, 100).slider(0, 12)
        .help("Dice can fly over a low fence. Above its rail, the fence is drawn as glass.");
    b.declare(table.fenceThickness, "table.fenceThickness", "Fence thickness").unit("m").limits(0.1, 2)
        .help("A die can come to rest on a thick, low fence.");
    declareMaterial(b, table.material, "table");
}

void declareSettling(Binding<Tuning>& b) {
    const Tuning::Settling& settle = b.fields().settle;
    b.group("Settling");
    b.declare(settle.wait, "settle.wait", "Wait").unit("s").limits(0, 10).slider(0, 2)
        .help("No step counts as still until this long after the throw.");
    b.declare(settle.speed, "settle.speed", "Still below speed").unit("m/s")
        .limits(0.001, 1).logSlider(0.001, 1)
        .help("A step is still if every die is slower than this, and spins slowly enough.");
    b.declare(settle.spin, "settle.spin", "Still below spin").unit("rad/s")
        .limits(0.001, 1).logSlider(0.001, 1)
        .help("A step is still if every die spins slower than this, and moves slowly enough.");
    b.declare(settle.steps, "settle.steps", "Still steps").limits(1, 500).slider(1, 60)
        .help("The throw ends after this many still steps in a row.");
    b.declare(settle.cockedAngle, "settle.cockedAngle", "Cocked beyond").unit("°").limits(0.5, 55)
        .help("A die that rests with its top face leaning more than this is cocked.");
}

void declarePhysics(Binding<Tuning>& b) {
    const Tuning::Physics& physics = b.fields().physics;
    b.group("Physics");
    b.declare(physics.gravity, "physics.gravity", "Gravity").unit("m/s²").limits(1, 100).slider(2, 50)
        .help("More makes the dice seem smaller and quicker.");
    b.declare(physics.bounceThreshold, "physics.bounceThreshold", "Bounce threshold").unit("m/s")
        .limits(0.1, 20).slider(0.1, 5)
        .help("Slower impacts do not bounce.");
    b.declare(physics.detection, "physics.collisionDetection", "Collision detection")
        .choices({translatable("discrete"), translatable("continuous")})
        .help("Discrete finds an impact at the end of its step. Continuous splits the step to meet it.");
    b.declare(physics.fixedStep, "physics.fixedStep", "Fixed step").unit("s")
        .limits(0.001, 0.05).slider(0.005, 0.05)
        .help("The time between two steps of the simulation.");
}
// clang-format on

} // namespace

Material combined(const Material& a, const Material& b) {
    const Combine friction = std::max(a.frictionCombine, b.frictionCombine);
    const Combine bounce = std::max(a.bounceCombine, b.bounceCombine);
    return {combine(a.slidingFriction, b.slidingFriction, friction),
            combine(a.staticFriction, b.staticFriction, friction), combine(a.bounce, b.bounce, bounce),
            friction, bounce};
}

void declareTuning(Binding<Tuning>& binding) {
    declareLaunch(binding);
    declareDie(binding);
    declareTable(binding);
    declareSettling(binding);
    declarePhysics(binding);
}

} // namespace feelbench::dice
