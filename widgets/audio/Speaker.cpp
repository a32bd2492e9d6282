#include "widgets/audio/Speaker.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace feelbench {

Speaker::Speaker() : opener_([this] { open(); }) {}

Speaker::~Speaker() {
    opener_.join();
    if (device_ != 0)
        SDL_CloseAudioDevice(device_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::open() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // or SDL would swallow Ctrl-C
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;

    SDL_AudioSpec wanted{};
    wanted.freq = kSampleRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 1024;
    wanted.userdata = this;
    wanted.callback = [](void* self, Uint8* stream, int bytes) {
        auto& speaker = *static_cast<Speaker*>(self);
        const std::scoped_lock lock(speaker.mutex_);
        speaker.mixer_.render({reinterpret_cast<float*>(stream), bytes / sizeof(float)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0)
        SDL_PauseAudioDevice(device_, 0);
}

void Speaker::setVolume(float gain) {
    const std::scoped_lock lock(mutex_);
    mixer_.setGain(gain);
}

void Speaker::play(const Scene& scene) {
    static const Scene silence;
    const std::scoped_lock lock(mutex_);
    mixer_.play(muted_ ? silence : scene);
}

} // namespace feelbench
