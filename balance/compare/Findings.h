#pragma once

#include "balance/compare/Comparison.h"

/// What a comparison shows, in plain words and percentages.
namespace feelbench {

/// All that is known of one contrast.
struct Finding {
    std::string claim;                ///< "B is harder than A, with runs 31% shorter."
    std::vector<std::string> details; ///< Its verdict, and how its effect varies between segments.
};

/// The most important first: a difference before the lack of one, then the preset `focus`, then the larger.
std::vector<Finding> findingsOf(const Comparison& comparison, std::string_view focus = {});

/// The first claim, with the next ones that hold only for some segment. It is empty if there are no runs.
std::string headlineOf(const Comparison& comparison, std::string_view focus = {});

/// Those texts, less what the headline has said of them already.
std::vector<std::string> afterHeadline(std::vector<std::string> texts, std::string_view headline);

/// For each contrast that has a test of it, whether and how its effect depends on the tag.
std::vector<std::string> sentencesOn(const Split& split, const Comparison& comparison);

} // namespace feelbench
