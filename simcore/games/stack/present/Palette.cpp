#include "simcore/games/stack/present/Palette.h"

#include "simcore/games/stack/Purpose.h"

#include <cmath>

namespace feelbench::stack {

Colour colourOfLayer(int layer, float step, Seed seed) {
    constexpr float kRounding = 1e-4f; // so that 0.1 takes ten layers, and not eleven
    const int layersPerChannel = static_cast<int>(std::ceil(1 / step - kRounding));
    const int sweep = layer / (3 * layersPerChannel);
    int layersLeft = layer % (3 * layersPerChannel);

    const Draw draw = drawFor(seed, Purpose::ChannelOrder).at(sweep);
    std::array order{0, 1, 2};
    std::ranges::sort(order, {}, [&draw](int channel) { return draw.at(channel).uniform(); });

    std::array<std::uint8_t, 3> levels{};
    for (const int channel : order) {
        const float change = std::clamp(static_cast<float>(layersLeft) * step, 0.0f, 1.0f);
        levels[channel] =
            static_cast<std::uint8_t>(std::lround(255 * (sweep % 2 == 0 ? 1 - change : change)));
        layersLeft -= layersPerChannel;
    }
    return {levels[0], levels[1], levels[2]};
}

} // namespace feelbench::stack
