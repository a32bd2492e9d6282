#include "simcore/unity/Trial.h"

#include <algorithm>
#include <charconv>

namespace feelbench::unity {
namespace {

using csharp::Instance;
using csharp::instanceOf;

csharp::Vector vectorFrom(const std::array<double, 3>& parts) {
    return {static_cast<float>(parts[0]), static_cast<float>(parts[1]), static_cast<float>(parts[2])};
}

bool runs(const Object& object, const Component& component) {
    return object.active && component.enabled && component.script != nullptr;
}

} // namespace

Instance* gameObjectOf(const csharp::Value& value) {
    const Instance* instance = instanceOf(value);
    return instance != nullptr ? instanceOf(instance->get("gameObject")) : nullptr;
}

bool isUnder(const Instance* object, const Instance& ancestor) {
    constexpr int kDeepest = 64; // a script can make an object its own parent
    for (int depth = 0; object != nullptr && object != &ancestor && depth < kDeepest; ++depth)
        object = instanceOf(object->get("parent"));
    return object == &ancestor;
}

Trial::Trial(const Snapshot& scene)
    : scene_(scene), interpreter_(*scene.code, [this](const Use& use) {
          auto found = library_.find(std::string(use.owner) + '.' + std::string(use.name));
          found = found != library_.end() ? found : library_.find(std::string(use.name));
          return found != library_.end() ? found->second(use) : Value();
      }) {
    standInForMaths();
    standInForObjects();
    standInForSearches();
    for (const Object& object : scene.objects)
        for (const Component& component : object.components)
            if (object.kind == Object::Kind::InScene && runs(object, component))
                scripts_.push_back(scriptOf(object, component));
}

void Trial::answer(const std::string& name, csharp::Interpreter::Library function) {
    library_[name] = std::move(function);
}

void Trial::answerWith(const std::string& name, const Value& value) {
    answer(name, [value](const Use&) { return value; });
}

Instance& Trial::newObject(std::string_view name) {
    Instance& object = interpreter_.create("GameObject");
    object.fields = {{"gameObject", &object},
                     {"name", name},
                     {"tag", std::string_view("Untagged")},
                     {"parent", csharp::defaultOf({})},
                     {"activeSelf", true},
                     {"position", csharp::Vector{}},
                     {"eulerAngles", csharp::Vector{}},
                     {"localEulerAngles", csharp::Vector{}}};
    return object;
}

Instance& Trial::addComponent(Instance& object, std::string_view type, const csharp::Class* declared) {
    Instance& component = interpreter_.create(type, declared);
    component.fields["gameObject"] = &object;
    object.elements.emplace_back(&component);
    return component;
}

Instance& Trial::addScript(Instance& object, std::string_view type) {
    Instance& added = addComponent(object, type, scene_.code->find(type));
    if (added.declared != nullptr)
        scripts_.push_back(&added);
    return added;
}

/// Its scripts have only their initialisers' values so far.
Instance& Trial::copyOf(const Object& object, Instance* parent) {
    Instance& copy = newObject(std::string_view(object.path).substr(object.path.find_last_of('/') + 1));
    copy.fields["parent"] = parent;
    copy.fields["tag"] = std::string_view(object.tag);
    copy.fields["position"] = vectorFrom(object.position);
    for (const Component& component : object.components)
        addComponent(copy, component.script != nullptr ? component.className : component.type,
                     component.script);
    return copy;
}

Instance& Trial::objectOf(const Object& object) {
    if (const auto known = objects_.find(&object); known != objects_.end())
        return *known->second;
    const csharp::Interpreter::Step step(interpreter_); // references can form a chain of any length
    Instance& made = copyOf(object, nullptr);
    objects_[&object] = &made;
    origins_[&made] = &object;
    if (object.parent)
        made.fields["parent"] = &objectOf(scene_.objects[*object.parent]);
    for (std::size_t index = 0; index < object.components.size(); ++index)
        load(*instanceOf(made.elements[index]), object.components[index]);
    return made;
}

Instance* Trial::scriptOf(const Object& object, const Component& component) {
    return component.script != nullptr
               ? instanceOf(objectOf(object).elements[&component - object.components.data()])
               : nullptr;
}

const Object* Trial::originOf(const Instance* object) const {
    const auto found = origins_.find(object);
    return found != origins_.end() ? found->second : nullptr;
}

Instance& Trial::spawn(const Object& prefab) {
    std::map<const Object*, Instance*> copies;
    for (const Object& object : std::span(scene_.objects).subspan(&prefab - scene_.objects.data())) {
        const auto parent = copies.find(object.parent ? &scene_.objects[*object.parent] : nullptr);
        if (&object != &prefab && parent == copies.end())
            continue;
        Instance& copy = copyOf(object, parent != copies.end() ? parent->second : nullptr);
        copies[&object] = &copy;
        for (std::size_t index = 0; index < object.components.size(); ++index) {
            load(*instanceOf(copy.elements[index]), object.components[index]);
            if (runs(object, object.components[index]))
                scripts_.push_back(instanceOf(copy.elements[index]));
        }
    }
    return *copies.at(&prefab);
}

/// Makes the lists and structures on the way that are not there yet.
Trial::Place Trial::placeOf(Instance& holder, std::string_view path) {
    std::string_view name = path.substr(0, path.find_first_of(".["));
    path.remove_prefix(name.size());
    name = name.starts_with('<') ? name.substr(1, name.find('>') - 1) : name;
    const csharp::Member* member = holder.declared != nullptr ? holder.declared->member(name) : nullptr;
    if (member == nullptr)
        return {};
    Place place{&(member->isStatic ? interpreter_.staticsOf(holder.type) : holder).fields[member->name],
                member->type};
    if (std::size_t index = 0; path.starts_with('[')) {
        constexpr std::size_t kLongestList = 4096;
        std::from_chars(path.data() + 1, path.data() + path.size(), index);
        path.remove_prefix(std::min(path.find('.'), path.size()));
        Instance* list = instanceOf(*place.value);
        if (list == nullptr || index >= kLongestList)
            return {};
        place.type.isList = false;
        list->elements.resize(std::max(list->elements.size(), index + 1), csharp::defaultOf(place.type));
        place.value = &list->elements[index];
    }
    if (path.empty())
        return place;
    if (std::holds_alternative<csharp::Vector>(*place.value))
        return path == ".x" || path == ".y" || path == ".z" ? Place{place.value, {"float"}, path[1] - 'x'}
                                                            : Place();
    if (instanceOf(*place.value) == nullptr)
        *place.value =
            &interpreter_.create(place.type.name, scene_.code->find(place.type.name, holder.declared));
    return placeOf(*instanceOf(*place.value), path.substr(1));
}

Trial::Value Trial::get(Instance& script, std::string_view path) {
    const auto [value, type, axis] = placeOf(script, path);
    return value == nullptr ? Value() : axis < 0 ? *value : std::get<csharp::Vector>(*value)[axis];
}

void Trial::set(Instance& script, std::string_view path, double number) {
    const auto [value, type, axis] = placeOf(script, path);
    if (value != nullptr && axis >= 0)
        std::get<csharp::Vector>(*value)[axis] = static_cast<float>(number);
    else if (value != nullptr) // any other type that holds a number is an enum
        *value = csharp::converted(static_cast<float>(number),
                                   csharp::numberOf(csharp::defaultOf(type)) ? type : csharp::Type{"int"});
}

void Trial::load(Instance& script, const Component& component) {
    for (const csharp::Class* declared = script.declared; declared != nullptr; declared = declared->base)
        for (const csharp::Member& member : declared->members)
            if (member.type.isList && member.isSerialised())
                script.fields[member.name] = &interpreter_.create("List");

    for (const Field& field :
         script.declared != nullptr ? std::span(component.fields) : std::span<const Field>()) {
        if (field.origin != Field::Origin::File)
            continue;
        const auto [value, type, axis] = placeOf(script, field.path);
        if (value == nullptr || type.isList)
            continue;
        if (type.name == "string") {
            *value = std::string_view(field.text);
        } else if (field.number) {
            set(script, field.path, *field.number);
        } else if (field.refers) {
            const Value target = field.target ? referenceTo(scene_.objects[*field.target], type)
                                              : &interpreter_.create(type.name);
            *placeOf(script, field.path).value = target; // loading the target may have moved the list
        }
    }
}

Trial::Value Trial::referenceTo(const Object& target, const csharp::Type& type) {
    Instance& object = objectOf(target);
    const auto component = std::ranges::find_if(
        object.elements, [&type](const Value& one) { return instanceOf(one)->is(type.name); });
    return component != object.elements.end() ? *component : Value(&object);
}

/// A script that never returns must not keep the others from being tried.
void Trial::call(Instance& script, std::string_view message, const Value& argument) {
    try {
        interpreter_.call(script, message, {argument});
    } catch (const csharp::Interpreter::TooMuchWork&) {
        script.fields["enabled"] = false;
    }
}

void Trial::start() {
    while (started_ < scripts_.size()) {
        const std::vector<Instance*> waking(scripts_.begin() + static_cast<std::ptrdiff_t>(started_),
                                            scripts_.end());
        started_ = scripts_.size();
        for (const std::string_view message : {"Awake", "OnEnable", "Start"})
            for (Instance* script : waking)
                call(*script, message);
    }
}

void Trial::send(const Instance& object, std::string_view message, Instance* other) {
    for (Instance* script : std::vector(scripts_))
        if (isUnder(gameObjectOf(script), object) && script->get("enabled") != Value(false))
            call(*script, message, other);
    start();
}

void Trial::frame(const Instance& object) {
    for (const std::string_view message : {"FixedUpdate", "Update", "LateUpdate"})
        send(object, message);
}

} // namespace feelbench::unity
