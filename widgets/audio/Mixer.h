#pragma once

#include "simcore/scene/Scene.h"

#include <span>

namespace feelbench {

/// Adds up one loop and a few one-off sounds.
class Mixer {
public:
    /// Takes over the scene's loop, and starts its cues.
    void play(const Scene& scene);

    void setGain(float gain) { gain_ = gain; }
    void render(std::span<float> samples);

private:
    struct Voice {
        Sound sound;
        std::size_t position = 0;
    };

    float gain_ = 1;
    Voice loop_;
    float loopLevel_ = 0; ///< Follows the loop's volume smoothly, because a jump would click.
    std::vector<Voice> cues_;
};

} // namespace feelbench
