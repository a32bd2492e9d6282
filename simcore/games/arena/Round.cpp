#include "simcore/games/arena/Round.h"

#include "simcore/games/arena/Parameters.h"

#include <utility>

namespace feelbench::arena {
namespace {

enum class RoundDraw { Grid, Heading, Pilot };

} // namespace

Round::Round(std::shared_ptr<const Venue> venue, Seed seed)
    : venue_(std::move(venue)), draw_(seed), end_(toGameTime(venue_->tuning.rules.roundLength)) {
    for (int seat = 0; seat < carCount(); ++seat)
        enter(seat);
}

/// Cars start evenly round a ring, facing roughly inward.
void Round::enter(int seat) {
    constexpr float kRing = 0.6f;  // as a share of the fence's radius
    constexpr float kAskew = 0.5f; // radians
    const double bearing =
        kFullTurn * (draw_.at(RoundDraw::Grid).uniform() + static_cast<double>(seat) / carCount());
    const float askew = draw_.at(RoundDraw::Heading).at(seat).between(-kAskew, kAskew);
    entrants_[seat] = {};
    put(seat,
        {.position = aboutY(static_cast<float>(bearing)) * Vec3(0, 0, -kRing * venue_->tuning.world.radius),
         .heading = static_cast<float>(wrapped(bearing + askew))});
    brief(seat);
}

void Round::brief(int seat) {
    entrants_[seat].pilot =
        Pilot({.reactionTime = venue_->tuning.rivals.reactionTime}, draw_.at(RoundDraw::Pilot).at(seat));
}

void Round::put(int seat, const Motion& motion) {
    Car& car = entrants_.at(seat).car;
    car.motion = motion;
    car.standUp(*venue_);
}

StepResult Round::step(Input input) {
    const Tuning& tuning = venue_->tuning;
    std::array<Input, kMaxCars> inputs{input};
    for (int seat = kPlayer + 1; seat < carCount(); ++seat)
        inputs[seat] =
            entrants_[seat].pilot.decide(*this, seat, {tuning.rivals.pace, tuning.rivals.aggression});
    for (int seat = 0; seat < carCount(); ++seat)
        entrants_[seat].car.drive(*venue_, inputs[seat]);

    hitCount_ = 0;
    for (int first = 0; first < carCount(); ++first)
        for (int second = first + 1; second < carCount(); ++second)
            resolve(first, second);

    for (Entrant& entrant : std::span(entrants_).first(carCount())) {
        entrant.fenceImpact = keepInsideFence(*venue_, entrant.car);
        entrant.car.ride(*venue_);
        entrant.shield = moveToward(entrant.shield, 0, tuning.rules.fixedStep);
    }
    time_ += fixedStep();

    const Motion& motion = player().motion;
    const std::optional<Ending> over = ending();
    return {{motion.position.x(), player().height(), motion.position.z(), motion.heading, motion.speed,
             motion.slide},
            entrants_[kPlayer].score,
            over ? static_cast<std::int32_t>(*over) : StepResult::kStillPlaying};
}

void Round::resolve(int first, int second) {
    const Tuning::Hits& rules = venue_->tuning.hits;
    const auto impact = collide(*venue_, entrants_[first].car, entrants_[second].car);
    if (!impact || impact->closingSpeed < rules.minSpeed)
        return;
    const int striker = impact->firstStrikes ? first : second;
    const int struck = impact->firstStrikes ? second : first;
    const bool scored =
        impact->isFrontToRear() && entrants_[struck].shield == 0 && !entrants_[striker].car.isFlipped();
    if (scored) {
        ++entrants_[striker].score;
        entrants_[struck].shield = rules.shield;
    }
    hits_[hitCount_++] = {striker, struck, scored, impact->closingSpeed, impact->point};
}

void Round::retune(const Values& values) {
    const int before = carCount();
    const auto old = std::exchange(venue_, std::make_shared<const Venue>(parameters().tuning.read(values)));
    for (int seat = 0; seat < carCount(); ++seat) {
        if (seat >= before) {
            enter(seat);
            continue;
        }
        entrants_[seat].car.refit(*old, *venue_);
        if (old->tuning.rivals.reactionTime != venue_->tuning.rivals.reactionTime)
            brief(seat);
    }
    hitCount_ = 0;

    // A round that is cut to less than has been played still gets its countdown.
    constexpr GameTime kNotice = std::chrono::seconds(5);
    end_ = std::max(toGameTime(venue_->tuning.rules.roundLength), std::min(end_, time_ + kNotice));
}

Place Round::place() const {
    const Motion& motion = player().motion;
    return {motion.position.length(), degrees<double>(arcTangent(motion.position.x(), motion.position.z())),
            motion.groundSpeed()};
}

std::optional<Ending> Round::ending() const {
    if (time_ < end_)
        return std::nullopt;
    int bestRival = 0;
    for (const Entrant& rival : entrants().subspan(1))
        bestRival = std::max(bestRival, rival.score);
    const int score = entrants_[kPlayer].score;
    if (score == bestRival)
        return Ending::Drawn;
    return score > bestRival ? Ending::Won : Ending::Lost;
}

} // namespace feelbench::arena
