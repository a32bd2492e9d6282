#pragma once

#include <QtGlobal>

#include <algorithm>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace feelbench::test {

/// How many damaged files a test tries. FEELBENCH_MUTATIONS raises it for a soak, as under the asan preset.
inline int mutationCount(int usual) {
    return std::max(usual, qEnvironmentVariableIntValue("FEELBENCH_MUTATIONS"));
}

/// Damages files a little, and the same way for the same seed.
class Mutator {
public:
    /// `words` are what the format gives a meaning to, which random bytes would seldom spell.
    explicit Mutator(unsigned seed, std::vector<std::string_view> words = {})
        : random_(seed), words_(std::move(words)) {}

    /// One to three changes, which may move what follows them.
    std::string damaged(std::string bytes) {
        for (std::size_t edits = 1 + below(3); edits > 0 && !bytes.empty(); --edits) {
            const std::size_t at = below(bytes.size());
            const std::size_t kind = below(words_.empty() ? 12 : 24);
            if (kind == 0) {
                bytes.erase(at + 1, below(200));
            } else if (kind == 1) {
                bytes.insert(at, someOf(bytes));
            } else if (kind < 12) {
                bytes[at] = byte();
            } else {
                const std::size_t replaced = below(2) == 0 ? 0 : below(6);
                bytes.replace(at, replaced, words_[below(words_.size())]);
            }
        }
        return bytes;
    }

    /// The same for a format of pages, in which everything must stay in its place. It seldom picks a
    /// zero, as most are padding.
    std::string overwritten(std::string bytes) {
        for (std::size_t edits = 1 + below(3); edits > 0 && !bytes.empty(); --edits) {
            std::size_t at = below(bytes.size());
            for (int tries = 0; tries < 100 && bytes[at] == 0; ++tries)
                at = below(bytes.size());
            bytes[at] = byte();
        }
        return bytes;
    }

private:
    std::size_t below(std::size_t end) { return random_() % end; }

    std::string someOf(const std::string& bytes) {
        const std::size_t start = below(bytes.size());
        return bytes.substr(start, below(60));
    }

    char byte() {
        constexpr std::string_view kSigns = "{}[]:-'\"\\\n ,.;0123";
        return below(2) == 0 ? kSigns[below(kSigns.size())] : static_cast<char>(random_());
    }

    std::mt19937 random_;
    std::vector<std::string_view> words_;
};

} // namespace feelbench::test
