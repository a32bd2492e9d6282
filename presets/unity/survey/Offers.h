#pragma once

#include "presets/unity/survey/FieldShape.h"
#include "presets/unity/survey/Survey.h"

#include <map>

namespace feelbench::unity {

/// With its ranges or choices. `number` is what the field holds. Returns false if no parameter can hold that.
bool setTypeAndValue(ProjectParam& offer, const FieldShape& shape, double number);

/// A component, as it gives its fields their keys, groups and ranges.
class Holder {
public:
    /// How many components have started their keys in each way, in lower case.
    using Names = std::map<std::string, int>;

    /// The object and the component must outlive it.
    Holder(const Object& object, const Component& component, int promiseOfFile, Names& names);

    /// Empty for a number that no parameter can hold, such as Infinity.
    std::optional<Offer> offer(const Field& field, const FieldShape& shape) const;

private:
    const Object& object_;
    const Component& component_;
    std::string key_;   ///< "Sandbox.Car.ArcadeCar"
    std::string group_; ///< "Sandbox › Car › Arcade Car"
    int promise_;
};

/// Whether the file of a component's object has no value for the field, and takes that of a prefab.
inline bool isInherited(const Object& object, const Component& component, const Field& field) {
    return !component.home.isWrittenOut && field.file != object.file;
}

} // namespace feelbench::unity
