#include "simcore/games/arena/present/Sounds.h"

#include "simcore/scene/Synth.h"

#include <cmath>

namespace feelbench::arena {
namespace {

using Note = Synth::Note;
using Noise = Synth::Noise;

/// An engine is a train of bangs, so a change of loop in mid-bang passes for one more of them.
std::vector<Sounds::ClipPtr> engineLoops() {
    constexpr int kLoops = 20;
    constexpr std::array kBangs{0.5f, 0.32f, 0.42f, 0.3f};
    std::vector<Sounds::ClipPtr> loops;
    for (int loop = 0; loop < kLoops; ++loop) {
        const float revs = static_cast<float>(loop) / kLoops;
        const float interval = 1 / (30 * std::pow(3.2f, revs));
        Synth synth(interval * kBangs.size(), Synth::Tail::WrapAround);
        for (std::size_t bang = 0; bang < kBangs.size(); ++bang)
            synth.play(Note{interval * static_cast<float>(bang), 43 + 9 * revs, 0.008f, kBangs[bang], 0.55f});
        loops.push_back(synth.finish());
    }
    return loops;
}

} // namespace

const Sounds& sounds() {
    static const Sounds all{
        .engine = engineLoops(),
        .thud = clipOf(0.5f, Note{0, 46, 0.08f, 0.8f, 0.5f, -50}, Noise{0, 2500, 0.05f, 0.7f}),
        .scored = clipOf(0.9f, Note{0, 84, 0.07f, 0.35f, 0.2f}, Note{0.07f, 88, 0.07f, 0.35f, 0.2f},
                         Note{0.14f, 91, 0.15f, 0.4f, 0.2f}),
        .scoredOn = clipOf(0.8f, Note{0, 62, 0.08f, 0.35f, 0.5f}, Note{0.12f, 56, 0.14f, 0.35f, 0.5f, -6}),
        .tick = clipOf(0.25f, Note{0, 81, 0.04f, 0.35f, 0.1f}),
        .horn = clipOf(2, Note{0, 60, 0.4f, 0.25f, 0.6f}, Note{0, 64, 0.4f, 0.25f, 0.6f},
                       Note{0, 67, 0.4f, 0.25f, 0.6f})};
    return all;
}

} // namespace feelbench::arena
