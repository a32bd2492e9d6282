#include "balance/playtest/Opinion.h"

#include <algorithm>
#include <cmath>

namespace feelbench::playtest {

void Opinion::add(std::int64_t person, double answer) {
    Voice& voice = byPerson_[person];
    voice.sum += answer;
    ++voice.answers;
}

/// As few as there are people if each only repeats themselves, and at most as many as were given.
double Opinion::effectiveAnswers(double mean) const {
    const double count = people();
    double squares = 0;
    double reciprocals = 0;
    for (const auto& [person, voice] : byPerson_) {
        squares += std::pow(voice.mean() - mean, 2);
        reciprocals += 1 / voice.answers;
    }
    const double ifIndependent = count * count / reciprocals;
    if (people() == 1)
        return ifIndependent;
    if (squares == 0)
        return count; // a few people who agree exactly say nothing of how far others would differ
    const double variance = squares / (count * (count - 1));
    return std::max(count, std::min(mean * (1 - mean) / variance, ifIndependent));
}

Estimate Opinion::estimate(double miss) const {
    if (byPerson_.empty())
        return {0.5, 0, 0, 1};
    double sum = 0;
    for (const auto& [person, voice] : byPerson_)
        sum += voice.mean();
    const double mean = sum / people();

    return shareOf(mean, effectiveAnswers(mean), miss, people() == 1 ? kUnlimited : people() - 1);
}

} // namespace feelbench::playtest
