#include "app/core/link/Socket.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <cerrno>
#include <system_error>

namespace feelbench::link {

Descriptor listenOnLoopback() {
    constexpr int kMostWaiting = 8;
    Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (bind(listener.number(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 ||
        listen(listener.number(), kMostWaiting) != 0)
        throw std::system_error(errno, std::generic_category(), "127.0.0.1");
    return listener;
}

std::string addressOf(const Descriptor& listener) {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    getsockname(listener.number(), reinterpret_cast<sockaddr*>(&address), &size);
    return fmt::format("127.0.0.1:{}", ntohs(address.sin_port));
}

Descriptor acceptFrom(const Descriptor& listener) {
    const int number = accept4(listener.number(), nullptr, nullptr, SOCK_CLOEXEC);
    if (number < 0)
        return {};
    const int on = 1;
    const timeval patience{10, 0};
    setsockopt(number, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on); // or a slider's small messages would wait
    setsockopt(number, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    return Descriptor(number);
}

bool sendAll(const Descriptor& socket, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = send(socket.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return true;
}

} // namespace feelbench::link
