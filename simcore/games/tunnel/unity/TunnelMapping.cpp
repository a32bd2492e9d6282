#include "simcore/games/tunnel/unity/TunnelMapping.h"

#include "simcore/base/Localised.h"
#include "simcore/games/tunnel/unity/ExportTraits.h"
#include "simcore/games/tunnel/unity/Rules.h"
#include "simcore/games/tunnel/unity/Sizes.h"
#include "simcore/unity/Reading.h"

#include <cmath>

namespace feelbench::tunnel {
namespace {

using unity::Finding;
using unity::Part;
using unity::Reading;

void readSpeed(Reading& reading) {
    Finding* speed = reading.find("movement.speed");
    if (speed == nullptr)
        return;
    for (std::size_t index = 1; index < speed->sources.size(); ++index)
        reading.ignore(speed->sources[index].part, *speed->sources[index].field,
                       localised("{} overrides it", speed->field));
    speed->sources.erase(speed->sources.begin() + 1, speed->sources.end());

    unity::Source& source = speed->sources.front();
    if (speed->value < 0 || (speed->value == 0 && source.role == "BasicMovement")) {
        source.factor = -1;
        speed->value = std::abs(speed->value);
        speed->remark(localised("The field holds its negative."));
    }
}

void readPhysics(Reading& reading) {
    if (Finding* gravity = reading.find("physics.gravity")) {
        gravity->value = 0 - gravity->value;
        gravity->sources.front().factor = -1;
        gravity->remark(localised("The field holds its negative."));
    }
    if (Finding* lock = reading.find("car.lockRoll")) {
        constexpr double kFreezeRotationZ = 64;
        lock->remark(localised("Freeze Rotation Z, in constraints of {}.", lock->value));
        lock->value = std::fmod(std::floor(lock->value / kFreezeRotationZ), 2) != 0 ? 1 : 0;
    }
    const Part* body = reading.part("Rigidbody");
    if (body != nullptr && body->number("m_UseGravity", 1) == 0)
        reading.derive("physics.gravity", 0, *body->object, "")
            .flag(localised("The car's Use Gravity is off."));
    if (body != nullptr && body->number("m_IsKinematic", 0) != 0)
        reading.warnings.push_back(localised("the car's Rigidbody is kinematic in Unity, and is not here"));
}

/// Pitch damping is the workbench's own, and its default lets very stiff springs throw a light car over.
void calmAStiffCar(Reading& reading) {
    constexpr double kStiff = 300; // N/m for each kg; the published car has 85
    constexpr double kPitchDamping = 20;
    const Finding* spring = reading.find("car.spring");
    const Finding* mass = reading.find("car.mass");
    if (spring != nullptr && mass != nullptr && spring->value > kStiff * mass->value)
        reading
            .derive("car.pitchDamping", kPitchDamping, *reading.part("Car")->object,
                    localised("Raised, because springs this stiff flip so light a car here."))
            .guess = true;
}

/// A field that a copy lacks is a feature that it lacks.
void readAbsences(Reading& reading) {
    constexpr double kEverything = 1000; // m
    struct Absence {
        const char* role;
        const char* key;
        double value;
        const char* note;
    };
    constexpr std::array<Absence, 7> kAbsences{{
        {"WorldGenerator", "world.showItemDistance", kEverything,
         translatable("No field sets it, so every item is shown.")},
        {"WorldGenerator", "world.obstacleChanceAcceleration", 0,
         translatable("No field sets it, so obstacles never get denser.")},
        {"WorldGenerator", "world.randomness", 0,
         translatable("No field sets it, so every piece is the same.")},
        {"WorldGenerator", "world.transitionLength", 0,
         translatable("No field sets it, so pieces do not blend.")},
        {"WorldGenerator", "world.shadowHeight", kEverything,
         translatable("No field sets it, so every item casts a shadow.")},
        {"WorldGenerator", "world.gateChance", 10000,
         translatable("No field sets it, so gates are as rare as they can be.")},
        {"Car", "car.constantBackForce", 0,
         translatable("No field sets it, so nothing pushes the tail down.")},
    }};
    for (const auto& [role, key, value, note] : kAbsences)
        if (const Part* part = reading.part(role); part != nullptr && reading.find(key) == nullptr)
            reading.derive(key, value, *part->object, localised(note));

    if (const Finding* shown = reading.find("world.showItemDistance");
        shown != nullptr && shown->value == 0) {
        const unity::Source source = shown->sources.front();
        reading.ignore(source.part, *source.field, localised("it seems to be declared and never used"));
        reading
            .derive("world.showItemDistance", kEverything, *source.part.object,
                    localised("Its 0 would hide all, so it seems unused."))
            .guess = true;
    }
}

void flagOddChances(Reading& reading) {
    if (Finding* gate = reading.find("world.gateChance"); gate != nullptr && gate->value <= 1)
        gate->flag(reading.rules == "published" ? localised("Every item is a gate, and none an obstacle.")
                                                : localised("Every free place holds a gate."));
    if (Finding* start = reading.find("world.startObstacleChance"); start != nullptr && start->value <= 1)
        start->flag(localised("Every place holds an item."));
}

} // namespace

std::vector<unity::Role> TunnelMapping::roles() const {
    return {
        {"Car", 3, {"wheelMeshes", "wheelColliders", "grassEffects", "skidMarkPivots", "ragdoll"}, 2},
        {"WorldGenerator", 4, {"meshMaterial", "obstacles", "gate", "lampMovement"}, 1},
        {"BasicMovement", 2, {"lamp"}},
        {"CameraFollow", 3, {"camTarget", "target", "startDelay"}},
        {"SkidMarks", 2, {"skidMark", "skidMarkPivots", "grassEffects"}},
        {"GameManager", 1},
        {.name = "Rigidbody", .belongsTo = "Car"},
        {.name = "WheelCollider", .belongsTo = "Car"},
        {.name = "Camera", .belongsTo = "CameraFollow"},
        {"PhysicsManager"},
        {"TimeManager"},
        {"InputManager"},
    };
}

unity::ExportTraits TunnelMapping::exportTraits() const {
    return tunnelExportTraits();
}

void TunnelMapping::interpret(Reading& reading) const {
    if (const Part* generator = reading.part("WorldGenerator")) {
        assumeRules(reading, *generator);
        readItemSizes(reading, *generator);
    } else {
        reading.warnings.push_back(
            localised("there is no world generator here, so the tunnel keeps its defaults"));
    }
    if (const Part* car = reading.part("Car"))
        readCarSizes(reading, *car);
    else
        reading.warnings.push_back(localised("there is no car here, so the car keeps its defaults"));
    readSpeed(reading);
    readPhysics(reading);
    calmAStiffCar(reading);
    readAbsences(reading);
    if (reading.part("WorldGenerator") != nullptr)
        tryRules(reading);
    flagOddChances(reading);
}

} // namespace feelbench::tunnel
