#include "simcore/games/tunnel/unity/Rules.h"

#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/games/tunnel/unity/Sizes.h"
#include "simcore/games/tunnel/unity/code/Inquiry.h"

#include <algorithm>

namespace feelbench::tunnel {
namespace {

using unity::Finding;
using unity::Object;
using unity::Part;
using unity::Reading;

struct Sign {
    const char* role;
    const char* field;
};

std::vector<std::string> signsIn(const Reading& reading, std::initializer_list<Sign> signs) {
    std::vector<std::string> present;
    for (const auto& [role, field] : signs)
        if (const Part* part = reading.part(role); part != nullptr && part->has(field))
            present.emplace_back(field);
    return present;
}

/// Each version of the code has fields that the other lacks. Returns whether that settles it.
bool readVersion(Reading& reading) {
    const auto ofPublished = signsIn(reading, {{"WorldGenerator", "globalSpeed"},
                                               {"WorldGenerator", "startTransitionLength"},
                                               {"WorldGenerator", "lampMovement"},
                                               {"BasicMovement", "lamp"},
                                               {"Car", "skidMarkDelay"},
                                               {"Car", "skidMarkSize"},
                                               {"Car", "minRotationDifference"}});
    const auto ofReference = signsIn(reading, {{"WorldGenerator", "transitionLength"},
                                               {"BasicMovement", "rotationAngle"},
                                               {"Car", "skidInterval"},
                                               {"Car", "skidSize"}});
    // A place at every vertex needs long odds to leave any road.
    constexpr double kLongOdds = 20;
    const Finding* chance = reading.find("world.startObstacleChance");
    const bool tied = ofPublished.size() == ofReference.size();
    const bool published =
        tied ? chance == nullptr || chance->value >= kLongOdds : ofPublished.size() > ofReference.size();
    reading.rules = published ? translatable("published") : translatable("reference");
    reading.evidence =
        tied ? localised("its field names do not tell, so this is a guess from its obstacle chance")
             : localised("it has {}", joined(published ? ofPublished : ofReference));
    return !tied;
}

/// The GUIDs of the scripts on an object and below it.
std::set<std::string> scriptsUnder(const Reading& reading, const Object& root) {
    std::set<std::string> guids;
    for (const Object& object : reading.scene.objects)
        for (const unity::Component& component : object.components)
            if (!component.scriptGuid.empty() && reading.isWithin(object, root))
                guids.insert(component.scriptGuid);
    return guids;
}

void readPrefabs(Inquiry& inquiry, const Part& generator) {
    const Reading& reading = inquiry.reading;
    const Object* obstacle = prefabIn(reading, generator, "obstacle");
    const Object* gate = prefabIn(reading, generator, "gate");
    if (obstacle != nullptr && gate != nullptr)
        if (const auto killers = scriptsUnder(reading, *obstacle); !killers.empty())
            inquiry.fix("game.gateFrameKills",
                        std::ranges::includes(scriptsUnder(reading, *gate), killers) ? 1 : 0,
                        localised("By whether the gate has the obstacle's script."));

    std::set<std::string> others;
    for (const unity::Field& field : generator.component->fields)
        if (const Object* prefab = field.target ? &reading.scene.objects[*field.target] : nullptr;
            prefab != nullptr && prefab->kind == Object::Kind::InPrefab && prefab != obstacle &&
            prefab != gate)
            others.insert(prefab->path);
    if (!others.empty())
        inquiry.differ("WorldGenerator",
                       localised("It can also spawn {}. Here there are only gates and one kind of obstacle.",
                                 joined(others)));
}

bool isSet(const Part& part, std::string_view name) {
    return std::ranges::any_of(part.component->fields, [name](const unity::Field& field) {
        return field.refers && unity::plainName(field.path).starts_with(name);
    });
}

/// Returns whether the generator has anything to spawn.
bool readItemsAbsence(Inquiry& inquiry, const Part& generator) {
    const bool hasPrefabs = isSet(generator, "obstacle") || isSet(generator, "gate");
    const bool hasChance = inquiry.reading.find("world.startObstacleChance") != nullptr;
    if (hasPrefabs || (hasChance && !(generator.has("obstacles") && generator.has("gate"))))
        return true;
    constexpr double kBeyondAnyRun = 100'000; // m
    constexpr double kRarest = 10'000;
    const std::string note = localised("The generator has nothing to spawn, so there are no items.");
    inquiry.fix("world.safeDistance", kBeyondAnyRun, note).flagged = true;
    if (!hasChance)
        inquiry.fix("world.startObstacleChance", kRarest, note);
    return false;
}

/// What the published code does, where that cannot be seen by running it.
void assumePublishedCode(Inquiry& inquiry, const Part& generator) {
    if (const Finding* roll = inquiry.reading.find("movement.rotateSpeed");
        roll != nullptr && generator.has("lampMovement") && !isSet(generator, "lampmovement"))
        inquiry
            .fix("movement.rotateSpeed", roll->value,
                 localised("lampMovement is not set, so the pieces roll by the value in the mover's C#. This "
                           "is the scene's."))
            .guess = true;
    swapBackForce(inquiry);
}

/// Returns false if the scripts are missing, or build no ground.
bool runTrials(Inquiry& inquiry, bool hasItems) {
    for (const char* role : {"WorldGenerator", "Car"})
        if (const Part* part = inquiry.reading.part(role);
            part == nullptr || part->component->script == nullptr)
            return false;
    try {
        if (!tryGround(inquiry))
            return false;
        if (hasItems)
            trySpawning(inquiry);
        tryDriving(inquiry);
        if (hasItems)
            tryTouching(inquiry);
        listLeftovers(inquiry);
        return true;
    } catch (const csharp::Interpreter::TooMuchWork&) {
        return false;
    }
}

} // namespace

void assumeRules(Reading& reading, const Part& generator) {
    const bool isSure = readVersion(reading);
    const bool published = reading.rules == "published";
    const std::string note =
        published ? localised("A rule of the published code.") : localised("A rule of the reference code.");
    const auto assume = [&](const std::string& key, double value) {
        if (reading.find(key) != nullptr)
            return;
        Finding& finding = reading.derive(key, value, *generator.object, note);
        finding.fixedByCode = true;
        finding.guess = !isSure;
    };
    for (const char* key : {"world.spawnRule", "movement.scaleRollByColumns", "camera.mode"})
        assume(key, published ? 1 : 0);
    assume("world.roundChance", published ? 0 : 1);
    assume("world.minObstacleChance", published ? 5 : 1);
    if (!published)
        return;
    for (const char* key : {"world.overshoot", "world.doubleSeams", "world.otherDiagonal",
                            "movement.rollByCarAngle", "gate.scoresOnTouch"})
        assume(key, 1);
    assume("world.safeDistance", 0);
    for (const char* key :
         {"world.startObstacleChance", "world.gateChance", "world.obstacleChanceAcceleration"})
        if (Finding* chance = reading.find(key))
            chance->whole = true;
}

void tryRules(Reading& reading) {
    const Part& generator = *reading.part("WorldGenerator");
    Inquiry inquiry(reading);
    readPrefabs(inquiry, generator);
    const bool hasItems = readItemsAbsence(inquiry, generator);
    if (!runTrials(inquiry, hasItems)) {
        inquiry.differ("WorldGenerator", localised("Its scripts are missing or could not be followed, so its "
                                                   "rules are taken to be those of the {} code. Check them.",
                                                   localised(reading.rules)));
        if (reading.rules == "published")
            assumePublishedCode(inquiry, generator);
    }
    reading.differences.push_back(
        {localised("The car's physics is the workbench's own, and items have the published models' shapes, "
                   "so jumps and glancing hits are near Unity's but not the same.")});
}

} // namespace feelbench::tunnel
