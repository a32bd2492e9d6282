#pragma once

#include "simcore/players/Attention.h"
#include "simcore/run/Input.h"

#include <array>
#include <span>

namespace feelbench {

/// Carries out key presses a little earlier or later than they were meant. Times are in seconds.
class Hands {
public:
    struct Change {
        Input input;
        double meantAt = 0; ///< The player plans with this…
        double doneAt = 0;  ///< …and the game gets this.
    };

    explicit Hands(const HumanLimits& limits) : limits_(limits) {}

    /// After a look at `now`: hold `input` for `seconds` from one reaction time on, and then let go.
    /// It replaces whatever was meant for that time and after.
    void press(Input input, float seconds, double now, const Attention::Look& look);

    /// What is held at `now`, which must never go back.
    Input at(double now) {
        while (count_ > 0 && pending_[0].doneAt <= now)
            doNext();
        return held_.input;
    }

    Input held() const { return held_.input; }
    std::span<const Change> pending() const { return {pending_.data(), count_}; }

private:
    const Change& last() const { return count_ > 0 ? pending_[count_ - 1] : held_; }
    void add(Input input, double meantAt, double doneAt);
    void doNext();

    HumanLimits limits_;
    Change held_{{}, -1, -1};
    std::array<Change, 16> pending_{};
    std::size_t count_ = 0;
};

} // namespace feelbench
