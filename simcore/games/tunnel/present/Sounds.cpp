#include "simcore/games/tunnel/present/Sounds.h"

#include "simcore/scene/Synth.h"

namespace feelbench::tunnel {
namespace {

using Note = Synth::Note;
using Noise = Synth::Noise;

/// Eight bars at 128 beats a minute over Am F C G, Am F G G.
std::shared_ptr<const Clip> music() {
    constexpr float kEighth = 60.0f / 128 / 2;
    constexpr std::array<std::array<float, 3>, 8> kChords{{{57, 60, 64},
                                                           {53, 57, 60},
                                                           {60, 64, 67},
                                                           {55, 59, 62},
                                                           {57, 60, 64},
                                                           {53, 57, 60},
                                                           {55, 59, 62},
                                                           {55, 62, 67}}};
    constexpr std::array kArpeggio{0, 2, 1, 2, 0, 1, 2, 1};

    Synth synth(kEighth * 8 * kChords.size(), Synth::Tail::WrapAround);
    float time = 0;
    for (const auto& chord : kChords) {
        for (int eighth = 0; eighth < 8; ++eighth, time += kEighth) {
            const bool onBeat = eighth % 2 == 0;
            synth.play(Note{time, chord[0] - (onBeat ? 24.0f : 12.0f), 0.09f, 0.22f, 0.55f});
            synth.play(Note{time, chord[kArpeggio[eighth]] + 12, 0.11f, 0.1f, 0.3f});
            if (onBeat)
                synth.play(Note{time, 46, 0.05f, 0.4f, 0, -110});
            else
                synth.play(Noise{time, 9000, 0.015f, 0.07f});
            if (eighth % 4 == 2)
                synth.play(Noise{time, 3500, 0.045f, 0.2f});
        }
    }
    return synth.finish();
}

std::shared_ptr<const Clip> chime() {
    Synth synth(0.9f, Synth::Tail::Cut);
    synth.play(Note{0, 88, 0.07f, 0.4f, 0.2f});
    synth.play(Note{0.07f, 93, 0.16f, 0.45f, 0.2f});
    return synth.finish();
}

std::shared_ptr<const Clip> jolt() {
    Synth synth(0.4f, Synth::Tail::Cut);
    synth.play(Note{0, 50, 0.06f, 0.7f, 0.5f, -60});
    synth.play(Noise{0, 2000, 0.03f, 0.6f});
    return synth.finish();
}

std::shared_ptr<const Clip> crash() {
    Synth synth(1.5f, Synth::Tail::Cut);
    synth.play(Note{0, 45, 0.18f, 1, 0.4f, -40});
    synth.play(Noise{0, 6000, 0.06f, 0.9f});
    synth.play(Noise{0.01f, 700, 0.28f, 2});
    for (const float clatter : {0.22f, 0.37f, 0.46f, 0.61f})
        synth.play(Note{clatter, 90 - 25 * clatter, 0.025f, 0.15f, 0.6f});
    return synth.finish();
}

} // namespace

const Sounds& sounds() {
    static const Sounds all{music(), chime(), jolt(), crash()};
    return all;
}

} // namespace feelbench::tunnel
