#include "simcore/games/dice/present/Sounds.h"

#include "simcore/scene/Synth.h"

namespace feelbench::dice {
namespace {

using Note = Synth::Note;

std::shared_ptr<const Clip> knock(float pitch, float decay, float cutoff) {
    const Note overtone{0, pitch + 17.5f, decay / 2, 0.25f}; // out of tune, as a solid's are
    return clipOf(0.3f, Note{0, pitch, decay, 0.6f, 0.35f, -30}, overtone,
                  Synth::Noise{0, cutoff, decay / 3, 0.6f});
}

std::shared_ptr<const Clip> tune(std::initializer_list<float> pitches) {
    Synth synth(1, Synth::Tail::Cut);
    float start = 0;
    for (const float pitch : pitches) {
        synth.play(Note{start, pitch, 0.14f, 0.3f, 0.2f});
        start += 0.08f;
    }
    return synth.finish();
}

} // namespace

const Sounds& sounds() {
    static const Sounds all{{knock(52, 0.04f, 1400), knock(67, 0.03f, 3500), knock(91, 0.012f, 9000)},
                            {tune({79, 84, 88}), tune({72, 71}), tune({64, 60, 55})}};
    return all;
}

} // namespace feelbench::dice
