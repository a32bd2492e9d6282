#include "simcore/games/tunnel/unity/Sizes.h"

#include "simcore/base/Localised.h"
#include "simcore/games/tunnel/Tuning.h"

#include <LinearMath/btTransform.h>

#include <algorithm>
#include <cmath>

namespace feelbench::tunnel {
namespace {

using unity::Object;
using unity::Part;
using unity::Reading;

btVector3 vectorOf(const std::array<double, 3>& v) {
    return {static_cast<btScalar>(v[0]), static_cast<btScalar>(v[1]), static_cast<btScalar>(v[2])};
}

btVector3 vectorIn(const Part& part, const std::string& name) {
    return vectorOf({part.number(name + ".x", 0), part.number(name + ".y", 0), part.number(name + ".z", 0)});
}

/// From an object's own frame to metres along the axes of `root`.
btTransform frameOf(const Reading& reading, const Object& object, const Object& root) {
    btTransform frame = btTransform::getIdentity();
    const Object* at = &object;
    for (; at != &root && at->parent; at = &reading.scene.objects[*at->parent]) {
        const auto& [x, y, z, w] = at->rotation;
        const btQuaternion turn(static_cast<btScalar>(x), static_cast<btScalar>(y), static_cast<btScalar>(z),
                                static_cast<btScalar>(w));
        const btMatrix3x3 basis = turn.length2() > 0 ? btMatrix3x3(turn) : btMatrix3x3::getIdentity();
        frame = btTransform(basis.scaled(vectorOf(at->scale)), vectorOf(at->position)) * frame;
    }
    return btTransform(btMatrix3x3::getIdentity().scaled(vectorOf(at->scale))) * frame;
}

std::vector<Part> collidersUnder(const Reading& reading, const Object& root, std::string_view type,
                                 bool triggers = false) {
    std::vector<Part> found;
    for (const Object& object : reading.scene.objects)
        for (const unity::Component& component : object.components)
            if (const Part part{&object, &component};
                component.type == type && component.enabled && object.active &&
                (part.number("m_IsTrigger", 0) != 0) == triggers && reading.isWithin(object, root))
                found.push_back(part);
    return found;
}

struct Box {
    const Object* object;
    btVector3 size;
    btScalar top;
};

/// The largest first.
std::vector<Box> boxesUnder(const Reading& reading, const Object& root, bool triggers = false) {
    std::vector<Box> boxes;
    for (const Part& part : collidersUnder(reading, root, "BoxCollider", triggers)) {
        const btTransform frame = frameOf(reading, *part.object, root);
        const btVector3 size = frame.getBasis().absolute() * vectorIn(part, "m_Size").absolute();
        if (std::isfinite(size.length2()))
            boxes.push_back({part.object, size, frame(vectorIn(part, "m_Center")).y() + size.y() / 2});
    }
    std::ranges::stable_sort(boxes, std::greater(),
                             [](const Box& box) { return box.size.x() * box.size.y() * box.size.z(); });
    return boxes;
}

double toMillimetre(double metres) {
    return std::round(metres * 1000) / 1000;
}

/// `note` is in English.
unity::Finding& measure(Reading& reading, const std::string& key, double metres, const Object& from,
                        std::string_view note) {
    return reading.derive(key, toMillimetre(metres), from, localised(note));
}

void readBody(Reading& reading, const Object& car) {
    const std::vector<Box> boxes = boxesUnder(reading, car);
    if (boxes.empty())
        return;
    const Box& body = boxes.front();
    constexpr std::string_view kNote = translatable("From the car's largest box collider.");
    measure(reading, "car.width", body.size.x(), *body.object, kNote);
    measure(reading, "car.height", body.size.y(), *body.object, kNote);
    measure(reading, "car.length", body.size.z(), *body.object, kNote);
    if (const Box& roof = *std::ranges::max_element(boxes, {}, &Box::top); roof.top > body.top)
        measure(reading, "car.cabinHeight", roof.top - body.top, *roof.object,
                translatable("From its highest one."));
}

void readWheels(Reading& reading, const Object& car) {
    if (unity::Finding* radius = reading.find("car.wheelRadius")) {
        unity::Source& source = radius->sources.front();
        const btMatrix3x3 basis = frameOf(reading, *source.part.object, car).getBasis();
        const double scale = toMillimetre(std::max(basis.getColumn(1).length(), basis.getColumn(2).length()));
        if (scale > 0 && scale != 1 && std::isfinite(scale)) {
            radius->remark(localised("{} at a scale of {}.", radius->value, scale));
            radius->value *= scale;
            source.factor = 1 / scale;
        }
    }

    const std::vector<Part> wheels = collidersUnder(reading, car, "WheelCollider");
    if (wheels.size() < 4)
        return;
    btVector3 least(BT_LARGE_FLOAT, BT_LARGE_FLOAT, BT_LARGE_FLOAT);
    btVector3 most = -least;
    for (const Part& wheel : wheels) {
        const btVector3 hub = frameOf(reading, *wheel.object, car)(vectorIn(wheel, "m_Center"));
        least.setMin(hub);
        most.setMax(hub);
    }
    measure(reading, "car.track", most.x() - least.x(), car,
            translatable("From where the wheel colliders stand."));
    measure(reading, "car.wheelbase", most.z() - least.z(), car,
            translatable("From where the wheel colliders stand."));
}

/// Models are not read. The published ones lie with their depth along x, width along y and height along z.
std::optional<btVector3> modelScaleOf(const Reading& reading, const Object& prefab) {
    const std::vector<Part> meshes = collidersUnder(reading, prefab, "MeshCollider");
    if (meshes.empty())
        return std::nullopt;
    const btMatrix3x3 basis = frameOf(reading, *meshes.front().object, prefab).getBasis();
    return btVector3(basis.getColumn(0).length(), basis.getColumn(1).length(), basis.getColumn(2).length());
}

constexpr std::string_view kScaledModel =
    translatable("The published model's size, times the prefab's scale.");
constexpr Tuning::ItemSizes kModels;

void readObstacle(Reading& reading, const Object& prefab) {
    if (const auto scale = modelScaleOf(reading, prefab)) {
        measure(reading, "obstacle.depth", kModels.obstacleDepth * scale->x(), prefab, kScaledModel);
        measure(reading, "obstacle.width", kModels.obstacleWidth * scale->y(), prefab, kScaledModel);
        measure(reading, "obstacle.height", kModels.obstacleHeight * scale->z(), prefab, kScaledModel);
    } else if (const std::vector<Box> boxes = boxesUnder(reading, prefab); !boxes.empty()) {
        const btVector3& size = boxes.front().size;
        constexpr std::string_view kNote = translatable("From its box collider, taken to stand upright.");
        measure(reading, "obstacle.width", size.x(), prefab, kNote).guess = true;
        measure(reading, "obstacle.height", size.y(), prefab, kNote).guess = true;
        measure(reading, "obstacle.depth", size.z(), prefab, kNote).guess = true;
    }
}

void readGate(Reading& reading, const Object& prefab) {
    const auto scale = modelScaleOf(reading, prefab);
    if (!scale)
        return;
    measure(reading, "gate.depth", kModels.gateDepth * scale->x(), prefab, kScaledModel);
    measure(reading, "gate.width", kModels.gateWidth * scale->y(), prefab, kScaledModel);
    measure(reading, "gate.opening", kModels.gateOpening * scale->y(), prefab, kScaledModel);
    measure(reading, "gate.height", kModels.gateHeight * scale->z(), prefab, kScaledModel);
    if (const std::vector<Box> triggers = boxesUnder(reading, prefab, true); !triggers.empty())
        measure(reading, "gate.triggerWidth", triggers.front().size.y(), prefab,
                translatable("From the gate's trigger."));
}

} // namespace

const Object* prefabIn(const Reading& reading, const Part& generator, std::string_view name) {
    for (const unity::Field& field : generator.component->fields)
        if (field.target && unity::plainName(field.path.substr(0, field.path.find('['))).starts_with(name))
            return &reading.scene.objects[*field.target];
    return nullptr;
}

void readCarSizes(Reading& reading, const Part& car) {
    const Part* body = reading.part("Rigidbody");
    const Object& root = *(body != nullptr ? body->object : car.object);
    readBody(reading, root);
    readWheels(reading, root);
}

void readItemSizes(Reading& reading, const Part& generator) {
    if (const Object* obstacle = prefabIn(reading, generator, "obstacle"))
        readObstacle(reading, *obstacle);
    if (const Object* gate = prefabIn(reading, generator, "gate"))
        readGate(reading, *gate);
}

} // namespace feelbench::tunnel
