#include "simcore/games/arena/Tuning.h"

namespace feelbench::arena {
namespace {

// clang-format off
void declareDriving(Binding<Tuning>& b) {
    const Tuning& t = b.fields();
    b.group("Driving");
    b.declare(t.model, "drive.model", "Model")
        .choices({translatable("throttle"), translatable("gears")})
        .help("throttle sets one signed speed directly. gears applies forces.");
    b.declare(t.keys.sensitivity, "steering.sensitivity", "Key sensitivity").unit("/s")
        .limits(0.1, 100).slider(1, 15)
        .help("How quickly a held key reaches full lock.");
    b.declare(t.keys.returnSpeed, "steering.returnSpeed", "Key return").unit("/s")
        .limits(0.1, 100).slider(1, 15)
        .help("How quickly the steering centres with no key held.");
    b.declare(t.keys.snap, "steering.snap", "Snap")
        .help("The opposite key centres the steering at once.");
}

void declareThrottle(Binding<Tuning>& b) {
    const Tuning& t = b.fields();
    b.group("Throttle model");
    b.declare(t.throttle.speedUpA, "throttle.speedUpA", "Acceleration").unit("m/s²")
        .limits(0.1, 100).slider(1, 20)
        .usedWhen("drive.model", 0, 0)
        .help("How quickly W adds speed.");
    b.declare(t.throttle.speedMax, "throttle.speedMax", "Top speed").unit("m/s").limits(1, 200).slider(5, 120)
        .usedWhen("drive.model", 0, 0)
        .help("W adds no speed beyond this.");
    b.declare(t.throttle.speedDownS, "throttle.speedDownS", "Slowing").unit("m/s²")
        .limits(0.1, 100).slider(1, 30)
        .usedWhen("drive.model", 0, 0)
        .help("How quickly S slows a car that moves forward.");
    b.declare(t.throttle.speedBack, "throttle.speedBack", "Reverse acceleration").unit("m/s²")
        .limits(0.1, 100).slider(0.5, 15)
        .usedWhen("drive.model", 0, 0)
        .help("How quickly S adds speed from rest or in reverse.");
    b.declare(t.throttle.speedMin, "throttle.speedMin", "Reverse limit").unit("m/s")
        .limits(-100, 0).slider(-30, 0)
        .usedWhen("drive.model", 0, 0)
        .help("The signed speed at which reversing levels off.");
    b.declare(t.throttle.speedTend, "throttle.speedTend", "Coasting").unit("m/s²").limits(0, 100).slider(0, 8)
        .usedWhen("drive.model", 0, 0)
        .help("How quickly the speed tends to zero with no key held.");
    b.declare(t.throttle.brakeBlend, "throttle.brakeBlend", "Brake blend").limits(0, 1)
        .usedWhen("drive.model", 0, 0)
        .help("The share of its speed that Space takes in a sixtieth of a second.");
    b.declare(t.throttle.brakeSnap, "throttle.brakeSnap", "Brake snap").unit("m/s")
        .limits(0, 50).slider(0, 10)
        .usedWhen("drive.model", 0, 0)
        .help("Under this speed, in either direction, Space stops the car dead.");
    b.declare(t.throttle.turnSpeed, "throttle.turnSpeed", "Turn speed").unit("°/s")
        .limits(1, 720).slider(20, 200)
        .usedWhen("drive.model", 0, 0)
        .help("How quickly the car turns at full lock.");
    b.declare(t.throttle.turnAbove, "throttle.turnAbove", "Turn above").unit("m/s").limits(0, 20).slider(0, 5)
        .usedWhen("drive.model", 0, 0)
        .help("The car turns only when it is faster than this.");
    b.declare(t.throttle.turnsInReverse, "throttle.turnsInReverse", "Turns in reverse")
        .usedWhen("drive.model", 0, 0)
        .help("Whether the car also turns while it reverses.");
    b.declare(t.throttle.grip, "throttle.grip", "Grip").limits(0, 1)
        .usedWhen("drive.model", 0, 0)
        .help("The share of a slide lost in 0.1 s. At 1 the car goes where it points.");
}

void declareGears(Binding<Tuning>& b) {
    const Tuning& t = b.fields();
    b.group("Gear model");
    b.declare(t.gears.topSpeed, "gears.topSpeed", "Top speed").unit("m/s").limits(2, 120).slider(10, 60)
        .usedWhen("drive.model", 1, 1)
        .help("Where the top gear's force equals drag.");
    b.declare(t.gears.count, "gears.count", "Gears").limits(1, 8)
        .usedWhen("drive.model", 1, 1)
        .help("The number of forward gears.");
    b.declare(t.gears.spread, "gears.spread", "Gear spread").limits(0, 10).slider(0, 1)
        .usedWhen("drive.model", 1, 1)
        .help("Gear n's band of speeds is 1 + this × n² wide, scaled to end at the top speed.");
    b.declare(t.gears.firstGearPull, "gears.firstGearPull", "First gear pull").unit("×")
        .limits(1, 10).slider(1, 4)
        .usedWhen("drive.model", 1, 1)
        .help("First gear's force over top gear's. The others lie evenly between.");
    b.declare(t.gears.reversePull, "gears.reversePull", "Reverse pull").unit("×")
        .limits(0.1, 10).slider(0.2, 3)
        .usedWhen("drive.model", 1, 1)
        .help("Reverse gear's force over top gear's.");
    b.declare(t.gears.reverseSpeed, "gears.reverseSpeed", "Reverse limit").unit("m/s")
        .limits(0, 60).slider(2, 20)
        .usedWhen("drive.model", 1, 1)
        .help("The engine pulls backward only up to this speed.");
    b.declare(t.gears.drag, "gears.drag", "Drag").unit("kg/m").limits(0.1, 100).slider(1, 25)
        .usedWhen("drive.model", 1, 1)
        .help("k in drag = k·v². The engine is sized to match, so more drag is more power.");
    b.declare(t.gears.tyreGrip, "gears.tyreGrip", "Tyre grip").unit("kg/m").limits(1, 20000).slider(50, 3000)
        .usedWhen("drive.model", 1, 1)
        .help("A tyre's side force over the square of its sideways speed.");
    b.declare(t.gears.steering, "gears.steering", "Steering force").unit("×").limits(0.1, 20).slider(0.5, 6)
        .usedWhen("drive.model", 1, 1)
        .help("The sideways force on the front axle at full lock, over top gear's force.");
    b.declare(t.gears.fullSteeringAt, "gears.fullSteeringAt", "Full steering at").unit("m/s")
        .limits(0.1, 30).slider(1, 12)
        .usedWhen("drive.model", 1, 1)
        .help("Below this speed the steering force fades, to nothing at rest.");
    b.declare(t.gears.braking, "gears.braking", "Braking").unit("m/s²").limits(0.1, 100).slider(4, 30)
        .usedWhen("drive.model", 1, 1)
        .help("How quickly Space, or the key against the motion, slows the car.");
    b.declare(t.gears.coasting, "gears.coasting", "Rolling resistance").unit("m/s²")
        .limits(0, 20).slider(0, 5)
        .usedWhen("drive.model", 1, 1)
        .help("Slows a car that is not under power, and ends a slide.");
}

void declareCar(Binding<Tuning>& b) {
    const Tuning& t = b.fields();
    b.group("Car");
    b.declare(t.car.mass, "car.mass", "Mass").unit("kg").limits(100, 10000).slider(300, 3000)
        .help("The mass of each car.");
    b.declare(t.car.spring, "car.spring", "Spring").unit("N/m").limits(100, 1000000).slider(5000, 80000)
        .help("The stiffness of each wheel's spring.");
    b.declare(t.car.damper, "car.damper", "Damper").unit("N·s/m").limits(0, 100000).slider(200, 6000)
        .help("How strongly each wheel resists moving up and down.");
    b.declare(t.car.travel, "car.travel", "Suspension travel").unit("m").limits(0.02, 2).slider(0.1, 1)
        .help("How far a wheel moves, half of it each way from rest.");
    b.declare(t.car.tiltDamping, "car.tiltDamping", "Tilt damping").unit("/s").limits(0, 50).slider(0, 10)
        .help("How quickly pitching and rolling die away.");
    b.declare(t.car.yawDamping, "car.yawDamping", "Spin damping").unit("/s").limits(0, 50).slider(0.5, 10)
        .help("How quickly a spin dies away.");
    b.declare(t.car.lean, "car.lean", "Lean").limits(0, 2).slider(0, 1)
        .help("How much cornering and braking tip the body. 1 is as a real car would.");
    b.declare(t.car.scraping, "car.scraping", "Scraping").unit("m/s²").limits(0, 100).slider(0, 20)
        .help("How quickly a flipped car slides to a stop.");
    b.declare(t.car.rightingDelay, "car.rightingDelay", "Righting delay").unit("s")
        .limits(0.1, 20).slider(0.5, 5)
        .help("How long a flipped car lies before it is set upright.");
}

void declareShape(Binding<Tuning>& b) {
    const Tuning& t = b.fields();
    b.group("Car size");
    b.declare(t.shape.width, "car.width", "Width").unit("m").limits(0.8, 4)
        .help("The width of the body.");
    b.declare(t.shape.height, "car.height", "Height").unit("m").limits(0.3, 2)
        .help("The height of the body, without the cabin.");
    b.declare(t.shape.length, "car.length", "Length").unit("m").limits(1.5, 7)
        .help("The length of the body. Each half is one collider.");
    b.declare(t.shape.cabinHeight, "car.cabinHeight", "Cabin height").unit("m").limits(0.1, 2)
        .help("How far the cabin rises over the body.");
    b.declare(t.shape.wheelRadius, "car.wheelRadius", "Wheel radius").unit("m").limits(0.15, 1.2)
        .help("Larger wheels also raise the body.");
    b.declare(t.shape.track, "car.track", "Track").unit("m").limits(0.8, 4)
        .help("The distance between left and right wheels.");
    b.declare(t.shape.wheelbase, "car.wheelbase", "Wheelbase").unit("m").limits(1, 6)
        .help("The distance between front and rear wheels.");
}

void declareHits(Binding<Tuning>& b) {
    const Tuning& t = b.fields();
    b.group("Hits");
    b.declare(t.hits.minSpeed, "hits.minSpeed", "Least closing speed").unit("m/s")
        .limits(0.1, 30).slider(0.1, 8)
        .help("A gentler touch is not a hit.");
    b.declare(t.hits.shield, "hits.shield", "Shield").unit("s").limits(0.1, 20).slider(0.5, 6)
        .help("How long nobody can score on a car that has been scored on.");
    b.declare(t.hits.bounce, "hits.bounce", "Bounce").limits(0, 1)
        .help("The share of the closing speed at which two cars part.");
    b.declare(t.hits.lift, "hits.lift", "Lift").limits(0, 2).slider(0, 1)
        .help("The share of a hit that throws the struck car upward, and may flip it.");
    b.declare(t.hits.fenceBounce, "hits.fenceBounce", "Fence bounce").limits(0, 1)
        .help("The share of its speed at which a car comes off the fence.");
}

void declareRivals(Binding<Tuning>& b) {
    const Tuning& t = b.fields();
    b.group("Rivals");
    b.declare(t.rivals.count, "rivals.count", "Rivals").limits(0, kMaxCars - 1)
        .help("The number of other cars.");
    b.declare(t.rivals.pace, "rivals.pace", "Pace").limits(0, 1.5)
        .help("How fast rivals drive, against a bot in the player's seat. At 0 they park.");
    b.declare(t.rivals.aggression, "rivals.aggression", "Aggression").limits(0, 1)
        .help("The share of its spells in which a rival hunts. In the others it roams.");
    b.declare(t.rivals.spell, "rivals.spell", "Spell").unit("s").limits(1, 60).slider(2, 15)
        .help("How long a rival keeps to hunting, or to one destination.");
    b.declare(t.rivals.reactionTime, "rivals.reactionTime", "Reaction time").unit("s")
        .limits(0.05, 1.5).slider(0.1, 0.8)
        .help("How long a rival takes to act on what it sees.");
}

void declareWorld(Binding<Tuning>& b) {
    const Tuning& t = b.fields();
    b.group("Arena and round");
    b.declare(t.world.radius, "world.radius", "Radius").unit("m").limits(20, 300).slider(30, 120)
        .help("From the centre to the fence.");
    b.declare(t.world.hillHeight, "world.hillHeight", "Hill height").unit("m").limits(0, 20).slider(0, 8)
        .help("From the lowest ground to the highest, roughly.");
    b.declare(t.world.hillWidth, "world.hillWidth", "Hill width").unit("m").limits(8, 200).slider(10, 60)
        .help("From a hill to the next hollow, roughly.");
    b.declare(t.world.offset, "world.offset", "Landscape").limits(0, 200)
        .help("Picks another part of the noise, and so other hills.");
    b.declare(t.rules.roundLength, "round.length", "Round length").unit("s").limits(5, 240).slider(20, 180)
        .help("The round ends after this time.");
    b.declare(t.rules.gravity, "physics.gravity", "Gravity").unit("m/s²").limits(1, 50).slider(5, 25)
        .help("How quickly a car falls.");
    b.declare(t.rules.fixedStep, "physics.fixedStep", "Fixed step").unit("s").limits(0.005, 0.04)
        .help("The game time that one step covers.");
}
// clang-format on

} // namespace

void declareTuning(Binding<Tuning>& binding) {
    declareDriving(binding);
    declareThrottle(binding);
    declareGears(binding);
    declareCar(binding);
    declareShape(binding);
    declareHits(binding);
    declareRivals(binding);
    declareWorld(binding);
}

} // namespace feelbench::arena
