#include "simcore/games/stack/present/Sounds.h"

#include "simcore/scene/Synth.h"

namespace feelbench::stack {
namespace {

using Note = Synth::Note;
using Noise = Synth::Noise;

/// Slow broken chords, C Am F G. There is no beat, since one would pull at the player's timing.
std::shared_ptr<const Clip> music() {
    constexpr float kBar = 3.5f;
    constexpr std::array<std::array<float, 4>, 4> kChords{
        {{48, 55, 64, 71}, {45, 52, 60, 67}, {41, 53, 57, 64}, {43, 50, 59, 69}}};
    constexpr std::array kEntries{0.0f, 0.35f, 0.95f, 1.9f};

    Synth synth(kBar * kChords.size(), Synth::Tail::WrapAround);
    for (std::size_t bar = 0; bar < kChords.size(); ++bar)
        for (std::size_t voice = 0; voice < kEntries.size(); ++voice)
            synth.play(Note{kBar * static_cast<float>(bar) + kEntries[voice], kChords[bar][voice], 1.1f,
                            0.16f, 0.12f});
    return synth.finish();
}

std::vector<std::shared_ptr<const Clip>> scale() {
    std::vector<std::shared_ptr<const Clip>> notes;
    for (const float octave : {60.0f, 72.0f, 84.0f})
        for (const float degree : {0.0f, 2.0f, 4.0f, 5.0f, 7.0f, 9.0f, 11.0f})
            notes.push_back(clipOf(0.9f, Note{0, octave + degree, 0.18f, 0.6f, 0.25f}));
    return notes;
}

} // namespace

const Sounds& sounds() {
    static const Sounds all{
        .music = music(),
        .cut = clipOf(0.3f, Note{0, 55, 0.045f, 0.7f, 0.35f, -50}, Noise{0, 5000, 0.02f, 0.5f}),
        .miss = clipOf(1.6f, Note{0, 55, 0.3f, 0.5f, 0.4f, -14}, Noise{0, 500, 0.25f, 1.2f}),
        .pop = clipOf(0.12f, Note{0, 67, 0.02f, 0.3f, 0.3f, -120}, Noise{0, 2500, 0.012f, 0.2f}),
        .scale = scale()};
    return all;
}

} // namespace feelbench::stack
