#pragma once

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <functional>
#include <string>
#include <system_error>
#include <vector>

namespace feelbench::test {

/// A process of the test's own. Its output goes to a terminal, so it shows its progress as it would to a
/// person.
class Child {
public:
    explicit Child(const std::function<void()>& work) : pid_(forkpty(&terminal_, nullptr, nullptr, nullptr)) {
        if (pid_ < 0)
            throw std::system_error(errno, std::generic_category(), "forkpty");
        if (pid_ > 0)
            return;
        try {
            work();
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s\n", error.what());
        }
        _exit(kGaveUp);
    }

    /// The command line. `prepare` is called in the child.
    static Child cli(
        std::vector<std::string> words, const std::function<void()>& prepare = [] {}) {
        words.insert(words.begin(), "feelbench-cli");
        return Child([&] {
            std::vector<char*> arguments(words.size() + 1);
            std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
            const int program = open(FEELBENCH_CLI, O_RDONLY); // first, as another user may not reach it
            prepare();
            fexecve(program, arguments.data(), environ);
        });
    }

    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    ~Child() {
        kill();
        close(terminal_);
    }

    /// Takes in what it has printed, waiting for that at most so long.
    bool isRunning(int milliseconds = 0) {
        pollfd waiting{terminal_, POLLIN, 0};
        std::array<char, 4096> block{};
        for (; pid_ > 0 && poll(&waiting, 1, milliseconds) > 0; milliseconds = 0) {
            if (const ssize_t size = read(terminal_, block.data(), block.size()); size > 0)
                output_.append(block.data(), size);
            else if (waitpid(pid_, &status_, 0) == pid_) // its end of the terminal has closed
                pid_ = 0;
        }
        return pid_ > 0;
    }

    /// Its exit status, or -1 if a signal ended it.
    int wait() {
        while (isRunning(100)) {
        }
        return WIFEXITED(status_) ? WEXITSTATUS(status_) : -1;
    }

    /// Whether SIGKILL is what ended it.
    bool kill() {
        if (pid_ > 0)
            ::kill(pid_, SIGKILL);
        wait();
        return WIFSIGNALED(status_) && WTERMSIG(status_) == SIGKILL;
    }

    const std::string& output() const { return output_; }

private:
    static constexpr int kGaveUp = 99;

    int terminal_ = -1; // before `pid_`, whose initialiser sets it
    pid_t pid_;
    int status_ = 0;
    std::string output_;
};

} // namespace feelbench::test
