#pragma once

#include <chrono>
#include <span>
#include <string>
#include <utility>

/// The system's sockets and pipes. This, Socket and Process hold all of the link's platform calls.
namespace feelbench::link {

/// Owns an open socket, or one end of a pipe.
class Descriptor {
public:
    Descriptor() = default;
    /// Throws std::system_error for the result of a call that failed.
    explicit Descriptor(int number);
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int number() const { return number_; }
    bool isOpen() const { return number_ >= 0; }

    /// Appends some of what has arrived, without waiting, and returns how much. At the end, it closes.
    std::size_t readInto(std::string& text);

private:
    int number_ = -1;
};

/// Returns once any that is open has something to read, or after that time.
void awaitAny(std::span<const Descriptor* const> sources, std::chrono::milliseconds time);

} // namespace feelbench::link
