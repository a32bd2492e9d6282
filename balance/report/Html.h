#pragma once

#include "balance/compare/Tables.h"

/// The parts of a report. All text is escaped on its way in.
namespace feelbench::html {

/// `style` is a class of the page's style sheet.
std::string element(std::string_view tag, std::string_view text, std::string_view style = {});

std::string table(const TextTable& rows);

/// Short facts side by side, each under its label.
using Facts = std::vector<std::pair<std::string, std::string>>;
std::string facts(const Facts& facts);

/// A claim in bold, over the figures behind it.
std::string finding(std::string_view claim, std::span<const std::string> details);

/// Those that have something to draw, with their captions.
std::string charts(std::span<const chart::Chart> charts);

/// What a report says of one comparison or playtest.
struct Part {
    std::string title;
    std::string body;
    std::vector<std::string> tests{};  ///< Its own small print…
    std::vector<std::string> method{}; ///< …and the points that it may share with other parts.
};

/// One self-contained page, with the method last.
std::string page(std::span<const Part> parts);

} // namespace feelbench::html
