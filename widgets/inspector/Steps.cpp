#include "widgets/inspector/Steps.h"

#include <algorithm>
#include <numeric>

namespace feelbench {

std::size_t Steps::startIndex(int step) const {
    return values_.schema().indexOf(table_->steps[step].start);
}

std::size_t Steps::levelIndex(int step, int multiplier) const {
    return values_.schema().indexOf(table_->steps[step].levels[multiplier]);
}

std::vector<int> Steps::inOrder() const {
    std::vector<int> order(count());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](int step) { return start(step); });
    return order;
}

Values Steps::withStepAt(double start) const {
    std::vector<Row> all = rows();
    const auto later = std::ranges::find_if(all, [start](const Row& row) { return row.front() > start; });
    Row added = later == all.begin() ? Row(1 + table_->multipliers.size(), 1) : *std::prev(later);
    const Range limits = values_.schema()[startIndex(0)].limits;
    added.front() = std::clamp(start, limits.min, limits.max);
    all.insert(later, added);
    return with(all);
}

Values Steps::without(int step) const {
    std::vector<Row> all = rows();
    const std::vector<int> order = inOrder();
    all.erase(all.begin() + (std::ranges::find(order, step) - order.begin()));
    return with(all);
}

std::vector<std::size_t> Steps::indicesOf(int step) const {
    std::vector<std::size_t> indices{startIndex(step)};
    for (int multiplier = 0; multiplier < std::ssize(table_->multipliers); ++multiplier)
        indices.push_back(levelIndex(step, multiplier));
    return indices;
}

std::vector<Steps::Row> Steps::rows() const {
    std::vector<Row> all;
    for (const int step : inOrder()) {
        Row& row = all.emplace_back();
        for (const std::size_t index : indicesOf(step))
            row.push_back(values_[index]);
    }
    return all;
}

Values Steps::with(const std::vector<Row>& rows) const {
    const auto used = static_cast<int>(rows.size());
    Values result = values_;
    result.set(table_->count, used);
    for (int step = 0; step < std::max(used, count()); ++step) {
        const std::vector<std::size_t> indices = indicesOf(step);
        for (std::size_t column = 0; column < indices.size(); ++column)
            result.set(indices[column],
                       step < used ? rows[step][column] : values_.schema()[indices[column]].defaultValue);
    }
    return result;
}

} // namespace feelbench
