#pragma once

#include "simcore/unity/Snapshot.h"
#include "simcore/unity/csharp/Interpreter.h"

#include <unordered_map>

namespace feelbench::unity {

/// Runs a scene's scripts against stand-ins for Unity, to see what they do. A game object is its own
/// transform, and its `elements` are its components. There is no physics: the caller sends the messages.
class Trial {
public:
    using Instance = csharp::Instance;
    using Value = csharp::Value;
    using Use = csharp::Use;

    static constexpr float kFrameSeconds = 0.02f;

    /// The scene must outlive it, and have its code. All but `start` and `send` can throw TooMuchWork.
    explicit Trial(const Snapshot& scene);
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;

    csharp::Interpreter& interpreter() { return interpreter_; }

    /// Stands in for a method or a property: "Random.Range", or "Rotate" on anything.
    void answer(const std::string& name, csharp::Interpreter::Library function);
    void answerWith(const std::string& name, const Value& value);

    Instance& objectOf(const Object& object);
    /// Null if the project lacks its class.
    Instance* scriptOf(const Object& object, const Component& component);
    /// Those of the scene, and then those that have been added or spawned.
    const std::vector<Instance*>& scripts() const { return scripts_; }
    /// Of the scene's objects, and of the prefabs that its fields refer to. Null for any other.
    const Object* originOf(const Instance* object) const;

    Instance& newObject(std::string_view name);
    Instance& spawn(const Object& prefab);

    /// It runs if the project has its class.
    Instance& addScript(Instance& object, std::string_view type);

    /// By a field's path.
    Value get(Instance& script, std::string_view path);
    void set(Instance& script, std::string_view path, double number);

    /// Wakes and starts the scripts that have not been.
    void start();

    /// To each script on the object or below it. `other` is the object that it has touched.
    void send(const Instance& object, std::string_view message, Instance* other = nullptr);
    void frame(const Instance& object);

private:
    struct Place {
        Value* value = nullptr;
        csharp::Type type{};
        int axis = -1; ///< If only one part of a vector is meant.
    };

    Place placeOf(Instance& holder, std::string_view path);
    void load(Instance& script, const Component& component);
    Value referenceTo(const Object& target, const csharp::Type& type);
    Instance& copyOf(const Object& object, Instance* parent);
    Instance& addComponent(Instance& object, std::string_view type, const csharp::Class* declared);
    void call(Instance& script, std::string_view message, const Value& argument = {});

    /// These are in StandIns.cpp.
    void standInForMaths();
    void standInForObjects();
    void standInForSearches();

    const Snapshot& scene_;
    std::map<std::string, csharp::Interpreter::Library> library_;
    csharp::Interpreter interpreter_;
    std::unordered_map<const Object*, Instance*> objects_;
    std::unordered_map<const Instance*, const Object*> origins_;
    std::vector<Instance*> scripts_;
    std::size_t started_ = 0;
};

/// The game object that a value is, or is a component of. Null for anything else.
csharp::Instance* gameObjectOf(const csharp::Value& value);

/// Whether `object` is `ancestor` or lies under it.
bool isUnder(const csharp::Instance* object, const csharp::Instance& ancestor);

} // namespace feelbench::unity
