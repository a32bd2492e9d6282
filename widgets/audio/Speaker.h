#pragma once

#include "widgets/audio/Mixer.h"

#include <mutex>
#include <thread>

namespace feelbench {

/// Plays scenes' sound through SDL. With no audio device it is silent.
class Speaker {
public:
    Speaker();
    ~Speaker();

    void play(const Scene& scene);
    void setMuted(bool muted) { muted_ = muted; }
    void setVolume(float gain);

private:
    void open();

    std::mutex mutex_;
    Mixer mixer_;
    bool muted_ = false;
    std::uint32_t device_ = 0;
    std::thread opener_; ///< Looking for a device can take seconds, and the first frame must not wait.
};

} // namespace feelbench
