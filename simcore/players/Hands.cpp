#include "simcore/players/Hands.h"

#include <algorithm>

namespace feelbench {

void Hands::press(Input input, float seconds, double now, const Attention::Look& look) {
    const double meantAt = now + limits_.reactionTime;
    const double doneAt = now + look.delay;
    // A change that is done before this reaction takes hold happens all the same.
    while (count_ > 0 && last().meantAt >= meantAt && last().doneAt >= doneAt)
        --count_;
    if (count_ + 2 > pending_.size())
        return; // more second thoughts than hands can keep up with

    const bool alreadyHeld = last().input == input;
    add(input, meantAt, doneAt);
    const double start = alreadyHeld ? meantAt : last().doneAt;
    const float error = limits_.timingError * look.draw.normal();
    add({}, meantAt + seconds, std::max(doneAt, start + seconds + error));
}

void Hands::add(Input input, double meantAt, double doneAt) {
    const Change& before = last();
    if (input != before.input)
        pending_[count_++] = {input, std::max(meantAt, before.meantAt),
                              std::max(doneAt, before.doneAt + limits_.shortestPress)};
}

void Hands::doNext() {
    held_ = pending_[0];
    std::shift_left(pending_.begin(), pending_.begin() + static_cast<std::ptrdiff_t>(count_--), 1);
}

} // namespace feelbench
