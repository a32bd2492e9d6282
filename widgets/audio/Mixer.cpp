#include "widgets/audio/Mixer.h"

namespace feelbench {

void Mixer::play(const Scene& scene) {
    if (scene.loop.clip && scene.loop.clip != loop_.sound.clip)
        loop_ = {scene.loop};
    loop_.sound.volume = scene.loop.clip ? scene.loop.volume : 0;

    constexpr std::size_t kMostCues = 12;
    std::erase_if(cues_, [](const Voice& cue) { return cue.position == cue.sound.clip->size(); });
    for (const Sound& cue : scene.cues)
        if (cues_.size() < kMostCues)
            cues_.push_back({cue});
}

void Mixer::render(std::span<float> samples) {
    constexpr float kFadePerSample = 20.0f / kSampleRate;
    for (float& sample : samples) {
        sample = 0;
        if (const auto& clip = loop_.sound.clip) {
            loopLevel_ =
                std::clamp(loop_.sound.volume, loopLevel_ - kFadePerSample, loopLevel_ + kFadePerSample);
            sample = (*clip)[loop_.position] * loopLevel_;
            loop_.position = (loop_.position + 1) % clip->size();
        }
        for (Voice& cue : cues_)
            if (cue.position < cue.sound.clip->size())
                sample += (*cue.sound.clip)[cue.position++] * cue.sound.volume;
        sample = std::clamp(sample * gain_, -1.0f, 1.0f);
    }
}

} // namespace feelbench
