#include "simcore/games/stack/Dropper.h"

#include "simcore/games/stack/Purpose.h"

namespace feelbench::stack {
namespace {

enum class Chance { Radius, Turn, Lapse };

/// Box and Muller's method. `Draw::normal` has short tails, and here the tails end runs.
double standardNormal(Draw draw) {
    return std::sqrt(-2 * std::log(1.0 - draw.at(Chance::Radius).uniform())) *
           std::cos(2 * std::numbers::pi * draw.at(Chance::Turn).uniform());
}

} // namespace

Input Dropper::decide(const Simulation& simulation) {
    const Tower& tower = Tower::of(simulation);
    if (aim_.score != tower.score())
        aim_ = aimAt(tower);
    if (holdFor_ > 0) {
        holdFor_ -= tower.stepSeconds();
        return Input::of(Button::Action);
    }

    // Looking half a step ahead picks the nearest step. The first one after the moment would be late.
    const Slide& slide = tower.slide();
    if (slide.passesIn(tower.stepSeconds() / 2 - aim_.lateness) < slide.centreOf(aim_.pass) ||
        tower.isKeyHeld())
        return {};
    holdFor_ = limits_.shortestPress - tower.stepSeconds();
    return Input::of(Button::Action);
}

Dropper::Aim Dropper::aimAt(const Tower& tower) const {
    const Draw draw = drawFor(seed_, Purpose::Bot).at(tower.score());
    const Slide& slide = tower.slide();

    // A pass that comes too soon to react to, or during a lapse, goes by. That costs time and no points.
    std::int64_t pass = slide.firstPassAfter(std::max(limits_.reactionTime, 2 * limits_.shortestPress));
    const double wait = slide.secondsToCentreOf(pass);
    if (draw.at(Chance::Lapse).uniform() < limits_.lapseRate / 60 * wait)
        pass = slide.firstPassAfter(wait + limits_.lapseLength);

    return {tower.score(), pass, limits_.timingError * standardNormal(draw)};
}

} // namespace feelbench::stack
