#include "simcore/scene/Synth.h"

#include "simcore/base/Draw.h"

#include <cmath>
#include <numbers>

namespace feelbench {
namespace {

constexpr float kTurn = 2 * std::numbers::pi_v<float>;
constexpr float kSampleSeconds = 1.0f / kSampleRate;

std::size_t toSamples(float seconds) {
    return static_cast<std::size_t>(seconds * kSampleRate);
}

} // namespace

Synth::Synth(float seconds, Tail tail) : samples_(toSamples(seconds)), tail_(tail) {}

template <class Wave>
void Synth::mix(float start, float decay, float volume, Wave wave) {
    constexpr float kAttackSamples = 120; // an instant start would click
    constexpr float kAudibleDecays = 5;
    const std::size_t first = toSamples(start);
    const float fade = std::exp(-kSampleSeconds / decay);
    for (std::size_t i = 0; i < toSamples(decay * kAudibleDecays); ++i, volume *= fade) {
        if (first + i >= samples_.size() && tail_ == Tail::Cut)
            return;
        const float attack = std::min(1.0f, static_cast<float>(i) / kAttackSamples);
        samples_[(first + i) % samples_.size()] += volume * attack * wave();
    }
}

void Synth::play(const Note& note) {
    float advance = kTurn * 440 * std::exp2((note.pitch - 69) / 12) * kSampleSeconds;
    const float bend = std::exp2(note.slide / 12 * kSampleSeconds);
    const float ratio = note.brightness;
    float phase = 0;
    mix(note.start, note.decay, note.volume, [&] {
        phase += advance *= bend;
        if (phase > kTurn)
            phase -= kTurn;
        // The closed form of the sum over n of ratio^(n-1) sin(n phase), scaled to peak at 1.
        return (1 - ratio * ratio) * std::sin(phase) / (1 - 2 * ratio * std::cos(phase) + ratio * ratio);
    });
}

void Synth::play(const Noise& noise) {
    const float smoothing = 1 - std::exp(-kTurn * noise.cutoff * kSampleSeconds);
    const Draw hiss(toSamples(noise.start));
    float level = 0;
    int sample = 0;
    mix(noise.start, noise.decay, noise.volume,
        [&] { return level += smoothing * (hiss.at(sample++).between(-1, 1) - level); });
}

std::shared_ptr<const Clip> Synth::finish() {
    for (float& sample : samples_)
        sample /= std::sqrt(1 + sample * sample); // soft clipping
    return std::make_shared<const Clip>(std::move(samples_));
}

} // namespace feelbench
