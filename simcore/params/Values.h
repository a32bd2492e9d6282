#pragma once

#include "simcore/params/Schema.h"

#include <span>

namespace feelbench {

/// One value for each parameter of a schema, each within its limits.
class Values {
public:
    /// The defaults.
    explicit Values(const Schema& schema);

    const Schema& schema() const { return *schema_; }
    std::size_t size() const { return values_.size(); }

    double operator[](std::size_t index) const { return values_[index]; }
    double get(std::string_view key) const { return values_[schema_->indexOf(key)]; }
    std::string text(std::size_t index) const { return (*schema_)[index].format(values_[index]); }

    /// Whether a value does anything, given the others. See Param::usedWhen.
    bool inUse(std::size_t index) const;

    /// The setters throw InputError, and then change nothing. They check one value's limits; call
    /// `checkRules` when all values are in.
    void set(std::size_t index, double value) { values_[index] = (*schema_)[index].checked(value); }
    void set(std::string_view key, double value) { set(schema_->indexOf(key), value); }
    void setText(std::string_view key, std::string_view text);
    void checkRules() const { schema_->checkRules(*this); }

    /// A copy with "KEY=VALUE" assignments made and the rules checked.
    Values with(std::span<const std::string> assignments) const;

    /// The indices at which the two differ.
    std::vector<std::size_t> differences(const Values& other) const;

    /// A "KEY=VALUE" line for each gameplay value that differs from its default. Adding a parameter, or
    /// changing how the game looks, leaves it as it was.
    std::string gameplayChanges() const;

    /// A hash of `gameplayChanges`.
    std::string revision() const;

    bool operator==(const Values&) const = default;

private:
    const Schema* schema_;
    std::vector<double> values_;
};

} // namespace feelbench
