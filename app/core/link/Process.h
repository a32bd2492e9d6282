#pragma once

#include "app/core/link/Descriptor.h"

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

namespace feelbench::link {

/// A program, with all that it starts. None of them outlives this object, or this process if that is killed.
class Process {
public:
    /// `variables` are added to its environment. Throws Fault if it cannot be started.
    Process(std::vector<std::string> words, const std::filesystem::path& folder,
            const std::map<std::string, std::string>& variables = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// It stands still once its output is no longer read.
    const Descriptor& output() const { return output_; }
    /// Returns how many bytes it has read.
    std::size_t readOutput();
    /// The last lines of what has been read.
    std::string endOfLog() const;

    /// Empty while it runs. For one that a signal ended, it is minus that signal.
    std::optional<int> status();
    /// Reads its output meanwhile.
    std::optional<int> statusWithin(std::chrono::milliseconds time);

private:
    void end();

    Descriptor lifeline_; ///< The guard ends the whole group when this closes.
    Descriptor output_;
    int guard_ = 0;
    int program_ = 0;
    std::optional<int> status_;
    std::string log_;
};

} // namespace feelbench::link
