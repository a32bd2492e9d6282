#include "app/core/link/Process.h"

#include "app/core/link/Fault.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "simcore/files/Unicode.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

namespace feelbench::link {
namespace {

constexpr std::size_t kKeptOfLog = 2000; // bytes

/// The end to read, and the end to write.
std::pair<Descriptor, Descriptor> makePipe() {
    std::array ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw std::system_error(errno, std::generic_category(), "the link");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::vector<char*> pointersTo(std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    for (std::string& text : texts)
        pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> environmentWith(const std::map<std::string, std::string>& variables) {
    std::vector<std::string> all;
    for (char** entry = environ; *entry != nullptr; ++entry)
        if (const std::string text = *entry; !variables.contains(text.substr(0, text.find('='))))
            all.push_back(text);
    for (const auto& [name, value] : variables)
        all.push_back(fmt::format("{}={}", name, value));
    return all;
}

/// A group of 0 is a new one. A stream that is not open is /dev/null.
int spawn(std::vector<std::string> words, std::vector<std::string> environment,
          const std::filesystem::path& folder, int group, const Descriptor& input, const Descriptor& output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; const Descriptor* source : {&input, &output, &output}) {
        if (source->isOpen())
            posix_spawn_file_actions_adddup2(&actions, source->number(), stream++);
        else
            posix_spawn_file_actions_addopen(&actions, stream++, "/dev/null", O_RDWR, 0);
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1); // or it could hold on to our locks
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);

    pid_t process = 0;
    const int error = posix_spawnp(&process, words.front().c_str(), &actions, &attributes,
                                   pointersTo(words).data(), pointersTo(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw Fault(localised("{} cannot be started in {}: {}", inQuotes(words.front()), textOf(folder),
                              std::generic_category().message(error)));
    return process;
}

} // namespace

// The guard leads a process group, and waits on a pipe that only we write to. However we end, the pipe
// closes, and it kills the group. A group of its own also keeps Ctrl-C from looking like a crash of the game.
Process::Process(std::vector<std::string> words, const std::filesystem::path& folder,
                 const std::map<std::string, std::string>& variables) {
    auto [guardsEnd, lifeline] = makePipe();
    auto [output, programsEnd] = makePipe();
    lifeline_ = std::move(lifeline);
    output_ = std::move(output);
    guard_ = spawn({"/bin/sh", "-c", "trap '' HUP INT TERM; read -r _; kill -s KILL 0"}, {}, "/", 0,
                   guardsEnd, {});
    try {
        program_ = spawn(std::move(words), environmentWith(variables), folder, guard_, {}, programsEnd);
    } catch (...) {
        end();
        throw;
    }
}

Process::~Process() {
    end();
}

void Process::end() {
    kill(-guard_, SIGKILL);
    waitpid(guard_, nullptr, 0);
    if (program_ != 0 && !status_) {
        kill(program_, SIGKILL); // it may have left the group
        waitpid(program_, nullptr, 0);
    }
}

std::size_t Process::readOutput() {
    const std::size_t count = output_.readInto(log_);
    log_.erase(0, log_.size() - std::min(log_.size(), kKeptOfLog));
    return count;
}

std::string Process::endOfLog() const {
    constexpr int kLines = 12;
    const std::string_view log = trimmed(log_);
    std::size_t start = log.size();
    for (int line = 0; line < kLines && start != std::string_view::npos && start > 0; ++line)
        start = log.rfind('\n', start - 1);
    std::string lines = wellFormed(trimmed(log.substr(start == std::string_view::npos ? 0 : start)));
    // It goes to a terminal, which would obey escape codes.
    std::erase_if(lines,
                  [](unsigned char letter) { return letter < ' ' && letter != '\n' && letter != '\t'; });
    return lines;
}

std::optional<int> Process::status() {
    if (int status = 0; !status_ && waitpid(program_, &status, WNOHANG) == program_)
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    return status_;
}

std::optional<int> Process::statusWithin(std::chrono::milliseconds time) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    while (std::chrono::steady_clock::now() < deadline) {
        const bool hasEnded = status().has_value();
        if (readOutput() == 0 && hasEnded)
            break;
        awaitAny(std::array{&std::as_const(output_)}, std::chrono::milliseconds(2));
    }
    return status_;
}

} // namespace feelbench::link
