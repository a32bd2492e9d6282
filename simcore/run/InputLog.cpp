#include "simcore/run/InputLog.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"

#include <algorithm>
#include <array>

namespace feelbench {
namespace {

/// The current input and the three before it, newest first. Most changes go back to one of those.
class RecentInputs {
public:
    static constexpr unsigned kNew = 0;
    static constexpr unsigned kCodes = 4;

    unsigned codeFor(Input input) const {
        for (unsigned code = 1; code < kCodes; ++code)
            if (inputs_[code] == input)
                return code;
        return kNew;
    }

    Input operator[](unsigned code) const { return inputs_[code]; }

    void use(unsigned code, Input input) {
        for (unsigned place = code == kNew ? kCodes - 1 : code; place > 0; --place)
            inputs_[place] = inputs_[place - 1];
        inputs_[0] = input;
    }

private:
    std::array<Input, kCodes> inputs_{};
};

void writeVarint(std::vector<std::uint8_t>& bytes, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        bytes.push_back(static_cast<std::uint8_t>(value | 0x80));
    bytes.push_back(static_cast<std::uint8_t>(value));
}

[[noreturn]] void refuseDamagedLog() {
    throw InputError(localised("the run's input log is damaged"));
}

std::uint8_t takeByte(std::span<const std::uint8_t>& bytes) {
    if (bytes.empty())
        refuseDamagedLog();
    const std::uint8_t byte = bytes.front();
    bytes = bytes.subspan(1);
    return byte;
}

std::uint64_t takeVarint(std::span<const std::uint8_t>& bytes) {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 35; shift += 7) {
        const std::uint64_t byte = takeByte(bytes);
        value |= (byte & 0x7F) << shift;
        if (byte < 0x80)
            return value;
    }
    refuseDamagedLog();
}

} // namespace

Input InputLog::at(int step) const {
    const auto next = std::ranges::upper_bound(changes_, step, {}, &Change::step);
    return next == changes_.begin() ? Input() : std::prev(next)->input;
}

std::vector<std::uint8_t> InputLog::encode() const {
    std::vector<std::uint8_t> bytes;
    bytes.reserve(changes_.size() * 2 + 8);
    writeVarint(bytes, steps_);
    RecentInputs recent;
    int earliestStep = 0;
    for (const auto& [step, input] : changes_) {
        const unsigned code = recent.codeFor(input);
        writeVarint(bytes, static_cast<std::uint64_t>(step - earliestStep) * RecentInputs::kCodes + code);
        if (code == RecentInputs::kNew) {
            bytes.push_back(input.buttons);
            bytes.push_back(static_cast<std::uint8_t>(input.stickX));
            bytes.push_back(static_cast<std::uint8_t>(input.stickY));
        }
        recent.use(code, input);
        earliestStep = step + 1;
    }
    return bytes;
}

InputLog InputLog::decode(std::span<const std::uint8_t> bytes) {
    const std::uint64_t steps = takeVarint(bytes);
    if (steps > kMaxSteps)
        refuseDamagedLog();

    InputLog log;
    log.steps_ = static_cast<int>(steps);
    RecentInputs recent;
    std::uint64_t earliestStep = 0;
    while (!bytes.empty()) {
        const std::uint64_t entry = takeVarint(bytes);
        const std::uint64_t step = earliestStep + entry / RecentInputs::kCodes;
        const auto code = static_cast<unsigned>(entry % RecentInputs::kCodes);
        if (step >= steps)
            refuseDamagedLog();
        Input input = recent[code];
        if (code == RecentInputs::kNew) {
            input.buttons = takeByte(bytes);
            input.stickX = static_cast<std::int8_t>(takeByte(bytes));
            input.stickY = static_cast<std::int8_t>(takeByte(bytes));
        }
        recent.use(code, input);
        log.changes_.push_back({static_cast<int>(step), input});
        earliestStep = step + 1;
    }
    return log;
}

} // namespace feelbench
