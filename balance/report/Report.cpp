#include "balance/report/Report.h"

#include "balance/Phrases.h"
#include "balance/compare/Wording.h"
#include "balance/draw/Svg.h"
#include "balance/report/Method.h"
#include "balance/report/RunCharts.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr std::string_view kStyle = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2228; background: #fff; max-width: 1120px; margin: 2em auto; padding: 0 1em }
h1 { font-size: 1.7em; margin-bottom: 0 }
h2 { font-size: 1.25em; margin-top: 1.4em; padding-bottom: .25em; border-bottom: 2px solid #dde1e6 }
p, h2, figcaption { overflow-wrap: anywhere }
li { margin: .25em 0 }
.verdict { font-size: 1.1em; margin: .5em 0 }
.small, figcaption { color: #59616e; font-size: .9em }
.table { overflow-x: auto; margin: 1em 0 }
table { border-collapse: collapse; font-size: .93em; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: .3em 1.2em .3em 0; border-bottom: 1px solid #dde1e6 }
th { vertical-align: bottom }
td { white-space: nowrap }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr)); gap: 1.5em 2em; margin: 1.5em 0 }
figure { margin: 0; break-inside: avoid }
figure > svg { display: block; max-width: 100%; height: auto }
figcaption { padding: 0 10px }
@media print { body { font-size: 11px } td { white-space: normal } .charts { grid-template-columns: 1fr 1fr } }
)";

std::string element(std::string_view tag, std::string_view text, std::string_view attributes = {}) {
    return fmt::format("<{0}{1}>{2}</{0}>\n", tag, attributes, chart::escapeMarkup(text));
}

std::string htmlOf(const TextTable& table) {
    std::string rows;
    for (const std::vector<std::string>& row : table) {
        rows += "<tr>";
        for (const std::string& cell : row)
            rows += element(&row == table.data() ? "th" : "td", cell);
        rows += "</tr>\n";
    }
    return "<div class=\"table\"><table>\n" + rows + "</table></div>\n";
}

std::string htmlOf(const Comparison& comparison) {
    // Translators: a game, and "the casual bot" or "people".
    std::string html =
        element("h2", localised("{}: runs of {}", comparison.game->info().title, comparison.player));
    for (const std::string& verdict : verdicts(comparison))
        html += element("p", verdict, R"( class="verdict")");
    html += htmlOf(summaryTable(comparison));
    html += element("p", joinedSentences(smallPrint(comparison)), R"( class="small")");
    html += "<div class=\"charts\">\n";
    for (const RunChart which : chartsFor(comparison.game->info()))
        if (const chart::Chart drawn = draw(which, comparison, leadingMetric(comparison.game->info()));
            drawn.whenEmpty.empty())
            html += fmt::format("<figure>\n{}{}</figure>\n", chart::toSvg(drawn, 540, 330),
                                element("figcaption", drawn.caption));
    html += "</div>\n";
    if (const TextTable differences = differenceTable(comparison); !differences.empty())
        html += element("h3", localised("Where they differ")) + htmlOf(differences);
    return html;
}

/// Each point once, however many of the games it holds for.
std::string htmlOfMethod(std::span<const Comparison> comparisons) {
    std::string items;
    for (const Comparison& comparison : comparisons)
        for (const std::string& point : methodFor(comparison.game->info()))
            if (const std::string item = element("li", point); items.find(item) == std::string::npos)
                items += item;
    return element("h2", localised("Method")) + "<ul>\n" + items + "</ul>\n";
}

} // namespace

std::string htmlReport(std::span<const Comparison> comparisons) {
    // Translators: the code of your language in HTML, such as zh-Hans.
    const std::string language = localised("en");
    const std::string title = localised("Feelbench report");
    std::string body = element("h1", title);
    for (const Comparison& comparison : comparisons)
        body += htmlOf(comparison);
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
                       chart::escapeMarkup(language), element("title", title), kStyle, body,
                       htmlOfMethod(comparisons));
}

} // namespace feelbench
