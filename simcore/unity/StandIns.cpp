#include "simcore/base/Noise.h"
#include "simcore/unity/Trial.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace feelbench::unity {
namespace {

using csharp::applied;
using csharp::Instance;
using csharp::instanceOf;
using csharp::isTrue;
using csharp::Use;
using csharp::Value;
using csharp::Vector;

/// A function of up to two floats.
csharp::Interpreter::Library ofFloats(float (*function)(float, float), std::string_view result = "float") {
    return [function, result](const Use& use) {
        const auto argument = [&use](std::size_t index) {
            return static_cast<float>(csharp::numberOf(use[index]).value_or(NAN));
        };
        constexpr float kLargest = 1e9f; // the noise takes the whole part
        const float a = argument(0);
        const float b = use.arguments.size() > 1 ? argument(1) : 0;
        return std::abs(a) < kLargest && std::abs(b) < kLargest ? csharp::converted(function(a, b), {result})
                                                                : Value();
    };
}

Value lesser(const Value& a, const Value& b) {
    return isTrue(applied("<", b, a)) ? b : a;
}

Value greater(const Value& a, const Value& b) {
    return isTrue(applied(">", b, a)) ? b : a;
}

/// Of `GetComponent<T>()` or `GetComponent(typeof(T))`.
std::string_view typeAskedIn(const Use& use) {
    const Value argument = use[0];
    const auto* named = std::get_if<std::string_view>(&argument);
    return use.typeArgument.empty() && named != nullptr ? *named : use.typeArgument;
}

} // namespace

void Trial::standInForMaths() {
    constexpr float kPi = std::numbers::pi_v<float>;
    for (const auto& [name, value] :
         std::initializer_list<std::pair<const char*, Value>>{{"PI", kPi},
                                                              {"Deg2Rad", kPi / 180},
                                                              {"Rad2Deg", 180 / kPi},
                                                              {"deltaTime", kFrameSeconds},
                                                              {"fixedDeltaTime", kFrameSeconds},
                                                              {"zero", Vector{}},
                                                              {"one", Vector{1, 1, 1}},
                                                              {"right", Vector{1, 0, 0}},
                                                              {"left", Vector{-1, 0, 0}},
                                                              {"up", Vector{0, 1, 0}},
                                                              {"down", Vector{0, -1, 0}},
                                                              {"forward", Vector{0, 0, 1}},
                                                              {"back", Vector{0, 0, -1}}})
        answerWith(name, value);
    answer("Sin", ofFloats([](float x, float) { return std::sin(x); }));
    answer("Cos", ofFloats([](float x, float) { return std::cos(x); }));
    answer("Sqrt", ofFloats([](float x, float) { return std::sqrt(x); }));
    answer("Pow", ofFloats([](float x, float y) { return std::pow(x, y); }));
    answer("Sign", ofFloats([](float x, float) { return x < 0 ? -1.0f : 1.0f; }));
    answer("PerlinNoise", ofFloats(unityPerlinNoise));
    for (const auto& [suffix, type] : {std::pair<std::string, const char*>{"", "float"}, {"ToInt", "int"}}) {
        answer("Floor" + suffix, ofFloats([](float x, float) { return std::floor(x); }, type));
        answer("Ceil" + suffix, ofFloats([](float x, float) { return std::ceil(x); }, type));
        answer("Round" + suffix, ofFloats([](float x, float) { return std::nearbyint(x); }, type));
    }
    answer("Abs", [](const Use& use) { return greater(use[0], applied("-", use[0])); });
    answer("Min", [](const Use& use) { return lesser(use[0], use[1]); });
    answer("Max", [](const Use& use) { return greater(use[0], use[1]); });
    answer("Clamp", [](const Use& use) { return lesser(greater(use[0], use[1]), use[2]); });
    answer("Clamp01", [](const Use& use) { return lesser(greater(use[0], 0.0f), 1.0f); });
    answer("Lerp", [](const Use& use) {
        return applied("+", use[0],
                       applied("*", applied("-", use[1], use[0]), lesser(greater(use[2], 0.0f), 1.0f)));
    });
}

void Trial::standInForObjects() {
    // `action` gets the game object, and is not called if there is none.
    const auto onObject = [this](const std::string& name, const auto& action) {
        answer(name, [action](const Use& use) {
            Instance* object = gameObjectOf(use.self);
            return object != nullptr ? Value(action(*object, use)) : Value();
        });
    };
    for (const char* name : {"transform", "collider"})
        onObject(name, [](Instance& object, const Use&) { return &object; });
    for (const char* name : {"name", "tag"})
        onObject(name, [](const Instance& object, const Use& use) { return object.get(use.name); });
    onObject("CompareTag",
             [](const Instance& object, const Use& use) { return object.get("tag") == use[0]; });
    onObject("SetActive",
             [](Instance& object, const Use& use) { return object.fields["activeSelf"] = use[0]; });
    onObject("SetParent", [](Instance& object, const Use& use) { return object.fields["parent"] = use[0]; });
    onObject("root", [this](Instance& object, const Use&) {
        Instance* root = &object;
        while (Instance* parent = instanceOf(root->get("parent"))) {
            const csharp::Interpreter::Step step(interpreter_);
            root = parent;
        }
        return root;
    });
    onObject("Translate", [](Instance& object, const Use& use) {
        const auto part = [&use](std::size_t axis) {
            return static_cast<float>(csharp::numberOf(use[axis]).value_or(0));
        };
        const Value by = use.arguments.size() >= 3 ? Vector{part(0), part(1), part(2)} : use[0];
        return object.fields["position"] = applied("+", object.get("position"), by);
    });
    onObject("AddComponent",
             [this](Instance& object, const Use& use) { return &addScript(object, typeAskedIn(use)); });

    answer("GameObject.new", [this](const Use& use) {
        Instance& made = *instanceOf(use.self);
        made.fields = newObject("New Game Object").fields;
        made.fields["gameObject"] = &made;
        if (!use.arguments.empty())
            made.fields["name"] = use[0];
        return Value();
    });
    answer("Destroy", [](const Use& use) {
        if (Instance* doomed = instanceOf(use[0]))
            doomed->fields[doomed->declared != nullptr ? "enabled" : "activeSelf"] = false;
        return Value();
    });
    answer("StartCoroutine", [this](const Use& use) {
        Instance* script = instanceOf(use.self);
        return script != nullptr && !typeAskedIn(use).empty() ? interpreter_.call(*script, typeAskedIn(use))
                                                              : Value();
    });
}

void Trial::standInForSearches() {
    const auto scriptsOfType = [this](const Use& use) {
        const csharp::Interpreter::Step step(interpreter_, scripts_.size());
        Instance& found = interpreter_.create("List");
        std::ranges::copy_if(scripts_, std::back_inserter(found.elements),
                             [&use](Instance* script) { return script->is(typeAskedIn(use)); });
        return &found;
    };
    for (const char* name : {"FindObjectsOfType", "FindObjectsByType"})
        answer(name, scriptsOfType);
    for (const char* name : {"FindObjectOfType", "FindAnyObjectByType", "FindFirstObjectByType"})
        answer(name, [scriptsOfType](const Use& use) {
            const std::vector<Value>& found = scriptsOfType(use)->elements;
            return found.empty() ? csharp::defaultOf({}) : found.front();
        });

    answer("GetComponent", [this](const Use& use) -> Value {
        Instance* object = gameObjectOf(use.self);
        const std::string_view type = typeAskedIn(use);
        if (object == nullptr || type == "Transform")
            return object != nullptr ? Value(object) : Value();
        const auto found = std::ranges::find_if(
            object->elements, [type](const Value& one) { return instanceOf(one)->is(type); });
        if (found != object->elements.end())
            return *found;
        // Few of Unity's own components are read from the files, so any may be there.
        return scene_.code->find(type) != nullptr ? nullptr : &addComponent(*object, type, nullptr);
    });

    for (const auto& [name, byTag] :
         {std::pair("GameObject.Find", false), {"FindWithTag", true}, {"FindGameObjectWithTag", true}})
        answer(name, [this, byTag = byTag](const Use& use) -> Value {
            const csharp::Interpreter::Step step(interpreter_, scene_.objects.size() / 16);
            const std::string wanted(typeAskedIn(use));
            const auto found = std::ranges::find_if(scene_.objects, [&](const Object& object) {
                return object.kind == Object::Kind::InScene && object.active &&
                       (byTag ? object.tag == wanted
                              : object.path == wanted || object.path.ends_with('/' + wanted));
            });
            return found != scene_.objects.end() ? Value(&objectOf(*found)) : Value();
        });
}

} // namespace feelbench::unity
