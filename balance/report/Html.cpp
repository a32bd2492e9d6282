#include "balance/report/Html.h"

#include "balance/Phrases.h"
#include "balance/draw/Svg.h"

#include <fmt/format.h>

#include <set>

namespace feelbench::html {
namespace {

constexpr std::string_view kStyle = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2228; background: #fff; max-width: 1120px; margin: 1.5em auto; padding: 0 1em }
h1 { font-size: 1.8em; line-height: 1.2; margin: 0 }
h2 { font-size: 1.25em; margin: 1.6em 0 .5em; padding-bottom: .25em; border-bottom: 2px solid #dde1e6 }
section + section { margin-top: 3.5em }
p, h1, h2, dd, li, figcaption { overflow-wrap: anywhere }
p { margin: .5em 0 }
li { margin: .25em 0 }
dl { display: flex; flex-wrap: wrap; gap: .4em 2.5em; margin: .9em 0 1.1em }
dd { margin: 0 }
.finding { margin: .8em 0; padding: .1em 0 .1em .9em; border-left: 4px solid #56b4e9 }
.finding p { margin: .15em 0 }
.claim { font-size: 1.2em; line-height: 1.35; font-weight: 600 }
.note { padding: .4em .9em; background: #fdf4dc; border-radius: 4px }
.small, dt, figcaption { color: #59616e; font-size: .9em }
.table { overflow-x: auto; margin: .7em 0 }
table { border-collapse: collapse; font-size: .87em; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: .3em 1em .3em 0; border-bottom: 1px solid #dde1e6 }
th { vertical-align: bottom }
td { white-space: nowrap }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr)); gap: 1.2em; margin: 1.5em 0 }
figure { margin: 0; break-inside: avoid }
figure > svg { display: block; width: 100%; height: auto }
figcaption { padding: 0 10px }
@media (max-width: 600px) { body { font-size: 14px; margin-top: 1em } h1 { font-size: 1.5em } dl { gap: .3em 1.5em } .claim { font-size: 1.1em } }
@media print { body { font-size: 11px } td { white-space: normal } .charts { grid-template-columns: 1fr 1fr } }
)";

std::string methodOf(std::span<const Part> parts) {
    std::string tests;
    std::string points;
    std::set<std::string_view> said;
    for (const Part& part : parts) {
        if (!part.tests.empty())
            tests += element("p", joinedSentences(part.tests));
        for (const std::string& point : part.method)
            if (said.insert(point).second)
                points += element("li", point);
    }
    return fmt::format("{}<div class=\"small\">\n{}<ul>\n{}</ul></div>\n", element("h2", localised("Method")),
                       tests, points);
}

} // namespace

std::string element(std::string_view tag, std::string_view text, std::string_view style) {
    return fmt::format("<{0}{1}>{2}</{0}>\n", tag, style.empty() ? "" : fmt::format(R"( class="{}")", style),
                       chart::escapeMarkup(text));
}

std::string table(const TextTable& rows) {
    std::string markup;
    for (const std::vector<std::string>& row : rows) {
        markup += "<tr>";
        for (const std::string& cell : row)
            markup += element(&row == rows.data() ? "th" : "td", cell);
        markup += "</tr>\n";
    }
    return "<div class=\"table\"><table>\n" + markup + "</table></div>\n";
}

std::string facts(const Facts& facts) {
    std::string markup;
    for (const auto& [label, text] : facts)
        markup += fmt::format("<div>{}{}</div>\n", element("dt", label), element("dd", text));
    return "<dl>\n" + markup + "</dl>\n";
}

std::string finding(std::string_view claim, std::span<const std::string> details) {
    return fmt::format("<div class=\"finding\">\n{}{}</div>\n", element("p", claim, "claim"),
                       details.empty() ? "" : element("p", joinedSentences(details), "small"));
}

std::string charts(std::span<const chart::Chart> charts) {
    // About a phone's width, and a third of the page's, so that its letters keep their size on both.
    constexpr int kWidth = 360;
    constexpr int kHeight = 280;
    std::string markup;
    for (const chart::Chart& drawn : charts)
        if (drawn.whenEmpty.empty())
            markup += fmt::format("<figure>\n{}{}</figure>\n", chart::toSvg(drawn, kWidth, kHeight),
                                  element("figcaption", drawn.caption));
    return "<div class=\"charts\">\n" + markup + "</div>\n";
}

std::string page(std::span<const Part> parts) {
    // Translators: the code of your language in HTML, such as zh-Hans.
    const std::string language = localised("en");
    std::string body;
    for (const Part& part : parts)
        body += fmt::format("<section>\n{}{}</section>\n", element("h1", part.title), part.body);
    return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{}<style>{}</style>
</head>
<body>
{}{}</body>
</html>
)",
                       chart::escapeMarkup(language),
                       element("title", parts.size() == 1 ? parts[0].title : localised("Feelbench report")),
                       kStyle, body, methodOf(parts));
}

} // namespace feelbench::html
