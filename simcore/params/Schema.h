#pragma once

#include "simcore/params/Param.h"
#include "simcore/params/StepTable.h"

#include <functional>
#include <optional>
#include <unordered_map>

namespace feelbench {

class Values;

/// The parameters of one game or player model, in declared order.
class Schema {
public:
    /// Throws InputError for values that are each within their limits but do not go together.
    using Rule = std::function<void(const Values&)>;

    Schema() = default;
    Schema(const Schema&) = delete; // Values point to their schema.
    Schema& operator=(const Schema&) = delete;

    /// The reference is valid until the next call.
    Param& add(Param param);
    void addRule(Rule rule) { rules_.push_back(std::move(rule)); }
    void addStepTable(StepTable table) { stepTables_.push_back(std::move(table)); }

    std::size_t size() const { return params_.size(); }
    const Param& operator[](std::size_t index) const { return params_[index]; }
    auto begin() const { return params_.begin(); }
    auto end() const { return params_.end(); }
    const std::vector<StepTable>& stepTables() const { return stepTables_; }

    /// Ignores letter case.
    std::optional<std::size_t> find(std::string_view key) const;

    /// Like `find`, but throws InputError with `describeUnknown`.
    std::size_t indexOf(std::string_view key) const;

    /// Says that there is no such key, and suggests the nearest.
    std::string describeUnknown(std::string_view key) const;

    void checkRules(const Values& values) const;

private:
    std::vector<Param> params_;
    std::unordered_map<std::string, std::size_t> byKey_; ///< In lower case.
    std::vector<Rule> rules_;
    std::vector<StepTable> stepTables_;
};

} // namespace feelbench
