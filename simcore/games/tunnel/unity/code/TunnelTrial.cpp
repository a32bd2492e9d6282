#include "simcore/games/tunnel/unity/code/TunnelTrial.h"

#include <algorithm>
#include <cmath>

namespace feelbench::tunnel {
namespace {

using csharp::Instance;
using csharp::instanceOf;
using csharp::numberOf;
using csharp::Vector;

/// Of a method that takes a vector, or its three parts.
std::optional<double> partIn(const csharp::Use& use, std::size_t axis) {
    const csharp::Value first = use[0];
    const auto* vector = std::get_if<Vector>(&first);
    return vector != nullptr ? (*vector)[axis] : numberOf(use[axis]);
}

} // namespace

std::optional<double> depthOf(const Instance& object) {
    const float z = csharp::vectorOf(object.get("position"))[2];
    return std::isfinite(z) ? std::optional(z) : std::nullopt;
}

TunnelTrial::TunnelTrial(const unity::Reading& reading, const Setup& setup)
    : Trial(reading.scene), reading_(reading) {
    standInForSpawning(setup.crowded);
    standInForDriving();

    std::map<std::string, double> values = setup.values;
    values.insert({{"world.dimensions.x", 12},
                   {"world.dimensions.y", 8},
                   {"world.transitionLength", 3},
                   {"world.gateChance", kGateChance}});
    for (const auto& [key, value] : values)
        if (const auto found = reading.findings.find(key); found != reading.findings.end())
            for (const unity::Source& source : found->second.sources)
                setField(source, value * source.factor);
    if (setup.field != nullptr)
        setField(*setup.field, setup.number);
    // The tag may be in a prefab that could not be read.
    if (Value& tag = car().fields["tag"];
        tag == Value(std::string_view("Untagged")) || tag == Value(std::string_view()))
        tag = std::string_view("Player");
    start();
}

void TunnelTrial::setField(const unity::Source& source, double number) {
    if (Instance* script = scriptOf(*source.part.object, *source.part.component))
        set(*script, source.path, number);
}

std::optional<double> TunnelTrial::valueOf(const std::string& key) {
    const auto found = reading_.findings.find(key);
    if (found == reading_.findings.end() || found->second.sources.empty())
        return std::nullopt;
    const unity::Source& source = found->second.sources.front();
    Instance* script = scriptOf(*source.part.object, *source.part.component);
    const auto number = script != nullptr ? numberOf(get(*script, source.path)) : std::nullopt;
    return number ? std::optional(*number / source.factor) : std::nullopt;
}

void TunnelTrial::standInForSpawning(bool crowded) {
    answer("Mesh.new", [this](const Use& use) { return record.meshes.emplace_back(instanceOf(use.self)); });
    for (const auto& [method, field] : {std::pair("SetVertices", "vertices"), {"SetTriangles", "triangles"}})
        answer(method, [field = field](const Use& use) {
            Instance* mesh = instanceOf(use.self);
            return mesh != nullptr ? mesh->fields[field] = use[0] : Value();
        });

    // An item is placed, but has no scripts: hundreds of them would all search the scene as they start.
    answer("Instantiate", [this](const Use& use) {
        isChoosingItem_ = false;
        Instance& item = newObject("Item");
        for (const Value& argument :
             std::span(use.arguments).subspan(std::min<std::size_t>(1, use.arguments.size())))
            if (std::holds_alternative<Vector>(argument) && item.get("position") == Value(Vector{}))
                item.fields["position"] = argument;
            else if (Instance* parent = unity::gameObjectOf(argument))
                item.fields["parent"] = parent;
        return record.items.emplace_back(&item);
    });

    answer("Random.Range", [this, crowded](const Use& use) -> Value {
        const Value bound = use[1];
        const auto* count = std::get_if<std::int32_t>(&bound);
        if (count == nullptr || use[0] != Value(0))
            return use[0];
        if (std::exchange(isChoosingItem_, *count == kGateChance) || isChoosingItem_)
            return isChoosingItem_ ? 1 : 0; // no gate, and the first kind of obstacle
        record.chances.push_back(*count);
        return crowded ? 0 : 1;
    });
}

void TunnelTrial::standInForDriving() {
    answerWith("GetAxis", 0.0f);
    answerWith("GetMouseButton", false);
    answerWith("Raycast", false);
    answerWith("Screen.width", 1000);
    answerWith("mousePosition", Vector{900, 0, 0});
    answer("Rotate", [this](const Use& use) {
        record.roll += partIn(use, 2).value_or(0) *
                       (std::holds_alternative<Vector>(use[0]) ? numberOf(use[1]).value_or(1) : 1);
        return Value();
    });
    // A rotation stands for its yaw alone.
    answer("Quaternion.Euler", [](const Use& use) {
        const auto yaw = partIn(use, 1);
        return yaw ? Value(static_cast<float>(*yaw)) : Value();
    });
    answer("Quaternion.RotateTowards", [this](const Use& use) {
        record.targetYaw = numberOf(use[1]);
        record.yawStep = numberOf(use[2]);
        return use[1];
    });
    answer("AddForceAtPosition", [this](const Use& use) {
        record.push = use.arguments;
        return Value();
    });
    answer("LoadScene", [this](const Use&) { return record.reloaded = true; });
}

Instance& TunnelTrial::objectOfRole(const std::string& role) {
    return objectOf(*reading_.part(role)->object);
}

Instance& TunnelTrial::car() {
    return objectOfRole(reading_.part("Rigidbody") != nullptr ? "Rigidbody" : "Car");
}

std::vector<Instance*> TunnelTrial::pieces() const {
    const auto isMesh = [](const Value& component) { return instanceOf(component)->type == "MeshFilter"; };
    std::vector<Instance*> found;
    for (Instance* script : scripts())
        if (Instance* object = unity::gameObjectOf(script);
            object != nullptr && originOf(object) == nullptr &&
            std::ranges::any_of(object->elements, isMesh) && std::ranges::count(found, object) == 0)
            found.push_back(object);
    return found;
}

void TunnelTrial::passAPiece(double length) {
    // In steps, since a generator may wait until a piece is some way behind.
    constexpr int kSteps = 4;
    for (int step = 0; step < kSteps; ++step) {
        for (Instance* piece : pieces())
            piece->fields["position"] =
                Vector{0, 0, static_cast<float>(depthOf(*piece).value_or(0) - length / kSteps)};
        frame(objectOfRole("WorldGenerator"));
    }
}

std::optional<double> TunnelTrial::pieceSpeed() {
    const std::vector<Instance*> all = pieces();
    if (all.empty())
        return std::nullopt;
    Instance& piece = *all.back();
    const Value before = std::exchange(piece.fields["position"], Vector{});
    frame(piece);
    const auto moved = depthOf(piece);
    piece.fields["position"] = before;
    return moved ? std::optional(-*moved / kFrameSeconds) : std::nullopt;
}

} // namespace feelbench::tunnel
