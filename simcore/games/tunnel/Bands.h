#pragma once

#include <array>

namespace feelbench::tunnel {

/// What a difficulty band multiplies. More is always more: `obstacles` = 2 turns 1 in 8 into 1 in 4.
struct Levels {
    float obstacles = 1;
    float acceleration = 1; ///< Of how far N falls at the start of each piece.
    float gates = 1;
    float speed = 1;

    bool operator==(const Levels&) const = default;
};

enum class BandAxis { Time, Score };

/// Keys: bands.count, .by and .blend, and bands.1.from, .obstacles, .acceleration, .gates and .speed.
struct Bands {
    static constexpr int kMost = 8;
    static constexpr int kNone = -1;

    struct Step {
        float from = 0; ///< Seconds or points.
        Levels levels;

        bool operator==(const Step&) const = default;
    };

    int count = 0;
    BandAxis by = BandAxis::Time;
    float blend = 2; ///< s
    std::array<Step, kMost> steps{
        {{10, {}}, {20, {}}, {30, {}}, {40, {}}, {50, {}}, {60, {}}, {70, {}}, {80, {}}}};

    /// Of the steps that have been reached, the one that starts latest, or the last of several such.
    int stepAt(double seconds, int score) const;
    Levels levelsOf(int step) const { return step == kNone ? Levels() : steps[step].levels; }

    /// The least and greatest multiplier of the speed that a run can meet.
    std::pair<float, float> speedRange() const;
    float slowest() const { return speedRange().first; }
    float fastest() const { return speedRange().second; }

    bool operator==(const Bands&) const = default;
};

/// Follows a run through its bands. A new step blends in linearly from whatever the levels were.
class BandClock {
public:
    /// Already at the levels of that moment, with nothing left to blend.
    explicit BandClock(const Bands& bands, double seconds = 0, int score = 0);

    /// Call before each fixed step, with the time and score at its start.
    void advance(const Bands& bands, double seconds, int score);

    int step() const { return step_; }
    const Levels& levels() const { return levels_; }

private:
    int step_;
    Levels levels_;
    Levels blendFrom_;
    double blendStart_ = 0; ///< s
};

} // namespace feelbench::tunnel
