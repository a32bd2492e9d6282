#pragma once

#include "simcore/scene/Scene.h"

namespace feelbench {

/// A small additive synthesiser, so that games need no sound files. Times are in seconds.
class Synth {
public:
    struct Note {
        float start = 0;
        float pitch = 69;   ///< MIDI number: 69 is 440 Hz.
        float decay = 0.2f; ///< The time to fall to 1/e.
        float volume = 0.3f;
        float brightness = 0; ///< Each harmonic's share of the one below it.
        float slide = 0;      ///< Semitones a second.
    };

    struct Noise {
        float start = 0;
        float cutoff = 4000; ///< Hz
        float decay = 0.1f;
        float volume = 0.3f;
    };

    enum class Tail { Cut, WrapAround };

    /// With Tail::WrapAround, what rings past the end sounds at the start, so that the clip loops cleanly.
    Synth(float seconds, Tail tail);

    void play(const Note& note);
    void play(const Noise& noise);

    std::shared_ptr<const Clip> finish();

private:
    template <class Wave>
    void mix(float start, float decay, float volume, Wave wave);

    Clip samples_;
    Tail tail_;
};

/// A clip of notes and noises that is cut off after `seconds`.
std::shared_ptr<const Clip> clipOf(float seconds, const auto&... parts) {
    Synth synth(seconds, Synth::Tail::Cut);
    (synth.play(parts), ...);
    return synth.finish();
}

} // namespace feelbench
