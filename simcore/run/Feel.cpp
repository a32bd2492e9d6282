#include "simcore/run/Feel.h"

#include "simcore/run/GameDescription.h"

namespace feelbench {
namespace {

class PlainProbe final : public TraceProbe {
public:
    std::unique_ptr<TraceProbe> clone() const override { return std::make_unique<PlainProbe>(); }

    Readings read(const Simulation& simulation, Input input) override {
        const int held = input.between(Button::Left, Button::Right) +
                         input.between(Button::PointerLeft, Button::PointerRight);
        const float sideways = static_cast<float>(held) + static_cast<float>(input.stickX) / Input::kFullTilt;
        return {std::clamp(sideways, -1.0f, 1.0f), input.holds(Button::Action) ? 1.0f : 0.0f,
                static_cast<float>(simulation.place().speed)};
    }
};

class PlainFeel final : public FeelSource {
public:
    std::vector<Trace> traces() const override {
        return {
            {{localised("Input"), "", 2, localised("The keys, mouse or stick, from −1 (left) to 1 (right).")},
             {-1, 1}},
            {{localised("Action"), "", 0, localised("1 while the action button is held.")}, {0, 1}},
            {{localised("Speed"), "m/s", 1, localised("How fast the player moves.")}, {0, 1}}};
    }

    std::unique_ptr<TraceProbe> makeProbe(const Values&, const Simulation&) const override {
        return std::make_unique<PlainProbe>();
    }

    std::vector<Quantity> figures() const override { return {}; }
    Figures measureFigures(const Values&) const override { return {}; }
};

} // namespace

const FeelSource& feelOf(const GameDescription& game) {
    static const PlainFeel plain;
    const auto* own = game.abilities().feel;
    return own != nullptr ? *own : plain;
}

} // namespace feelbench
