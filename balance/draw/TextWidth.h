#pragma once

#include <string>
#include <string_view>
#include <vector>

/// How much room UTF-8 text takes on a chart, in pixels, and how to make it fit.
namespace feelbench::chart {

inline constexpr double kLabelSize = 11;
inline constexpr double kLetterHeight = 10; ///< Labels nearer than this, one above the other, touch.

/// An estimate for common sans-serif fonts, since an SVG file cannot know which one will show it.
/// Chinese, Japanese and Korean letters are as wide as they are high.
double widthOf(std::string_view label);

/// Cut between letters, and ended with "…". It is empty if not even that fits.
std::string elided(std::string_view label, double width);

/// Broken at spaces, or between wide letters, since Chinese has no spaces.
std::vector<std::string> wrapped(std::string_view text, double width);

} // namespace feelbench::chart
