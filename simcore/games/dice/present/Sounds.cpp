#include "simcore/games/dice/present/Sounds.h"

#include "simcore/scene/Synth.h"

namespace feelbench::dice {
namespace {

using Note = Synth::Note;

std::shared_ptr<const Clip> knock(float pitch, float decay, float cutoff) {
    Synth synth(0.3f, Synth::Tail::Cut);
    synth.play(Note{0, pitch, decay, 0.6f, 0.35f, -30});
    synth.play(Note{0, pitch + 17.5f, decay / 2, 0.25f}); // out of tune, as a solid's overtones are
    synth.play(Synth::Noise{0, cutoff, decay / 3, 0.6f});
    return synth.finish();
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
