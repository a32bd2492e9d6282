#pragma once

#include "balance/stats/Estimate.h"

#include <cstdint>
#include <map>

namespace feelbench::playtest {

/// Answers on a scale from 0 to 1, in which each person has one voice however often they answered.
class Opinion {
public:
    void add(std::int64_t person, double answer);

    int people() const { return static_cast<int>(byPerson_.size()); }

    /// The mean of people's means, with Wilson's interval on as many independent answers as theirs are worth
    /// (after Korn and Graubard). One person's answers are taken as independent, and speak for them alone.
    /// The interval misses the truth with the chance `miss`.
    Estimate estimate(double miss = 0.05) const;

private:
    struct Voice {
        double sum = 0;
        double answers = 0;

        double mean() const { return sum / answers; }
    };

    double effectiveAnswers(double mean) const;

    std::map<std::int64_t, Voice> byPerson_;
};

} // namespace feelbench::playtest
