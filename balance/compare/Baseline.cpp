#include "balance/compare/Baseline.h"

#include "simcore/base/Text.h"

#include <algorithm>
#include <array>
#include <vector>

namespace feelbench {
namespace {

std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words(1);
    for (const char letter : lowerCase(name)) {
        if (std::string_view(" _-.:()").find(letter) == std::string_view::npos)
            words.back() += letter;
        else if (!words.back().empty())
            words.emplace_back();
    }
    std::erase(words, "");
    return words;
}

} // namespace

int baselineOrderOf(std::string_view preset) {
    constexpr std::array<std::string_view, 15> kControls{"control", "ctrl",     "baseline", "base", "holdout",
                                                         "default", "original", "current",  "old",  "before",
                                                         "off",     "对照",     "对照组",   "基准", "默认"};
    constexpr std::array<std::string_view, 5> kNouns{"group", "variant", "arm", "version", "preset"};
    constexpr int kOthers = 100;
    std::vector<std::string> words = wordsOf(preset);
    std::erase_if(words, [&](const std::string& word) { return std::ranges::count(kNouns, word) > 0; });
    if (const auto* control = std::ranges::find_first_of(kControls, words); control != kControls.end())
        return static_cast<int>(control - kControls.begin());
    const bool isLetter =
        words.size() == 1 && words[0].size() == 1 && words[0][0] >= 'a' && words[0][0] <= 'z';
    return isLetter ? static_cast<int>(kControls.size()) + words[0][0] - 'a' : kOthers;
}

} // namespace feelbench
