#pragma once

#include "simcore/params/Values.h"

namespace feelbench {

/// A schema's step table, read from one set of values.
class Steps {
public:
    Steps(const StepTable& table, Values values) : table_(&table), values_(std::move(values)) {}

    const Values& values() const { return values_; }
    int count() const { return static_cast<int>(values_.get(table_->count)); }
    bool isFull() const { return count() == std::ssize(table_->steps); }
    bool areByTime() const { return values_.get(table_->axis) == 0; }
    double blendSeconds() const { return values_.get(table_->blend); }

    std::size_t startIndex(int step) const;
    std::size_t levelIndex(int step, int multiplier) const;
    double start(int step) const { return values_[startIndex(step)]; }

    /// Step -1 is the time before the first.
    double level(int step, int multiplier) const {
        return step < 0 ? 1 : values_[levelIndex(step, multiplier)];
    }

    /// The steps in use, earliest first.
    std::vector<int> inOrder() const;

    /// With one more step, which takes the levels of the one before it and so changes nothing yet.
    /// There must be room.
    Values withStepAt(double start) const;

    /// The later steps move up, and the freed one goes back to its defaults.
    Values without(int step) const;

private:
    /// Its start, and then its levels.
    using Row = std::vector<double>;

    std::vector<std::size_t> indicesOf(int step) const;
    std::vector<Row> rows() const;
    Values with(const std::vector<Row>& rows) const;

    const StepTable* table_;
    Values values_;
};

} // namespace feelbench
