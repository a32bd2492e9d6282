#include "simcore/files/FileLock.h"

#include "simcore/base/Localised.h"
#include "simcore/files/Files.h"

#include <thread>

#if __has_include(<sys/file.h>)
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace feelbench {

std::optional<FileLock> FileLock::tryToTake([[maybe_unused]] const std::filesystem::path& path) {
    FileLock lock;
#if __has_include(<sys/file.h>)
    // Unlike a lock file, flock cannot go stale. Unlike fcntl, it also keeps one process's holders apart.
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return lock;
    lock.release_ = {nullptr, [descriptor](void*) { close(descriptor); }};
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return std::nullopt;
#endif
    return lock;
}

FileLock FileLock::waitFor(const std::filesystem::path& path) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 2s;
    while (std::chrono::steady_clock::now() < deadline) {
        if (std::optional<FileLock> lock = tryToTake(path))
            return std::move(*lock);
        std::this_thread::sleep_for(1ms);
    }
    throw std::runtime_error(
        localised("{}: another Feelbench is writing there, and has not finished", textOf(path)));
}

} // namespace feelbench
