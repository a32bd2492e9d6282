#include "balance/report/Report.h"

#include "balance/compare/Wording.h"
#include "balance/draw/Svg.h"
#include "balance/report/RunCharts.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr std::string_view kTop = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Feelbench report</title>
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2228; background: #fff; max-width: 1120px; margin: 2em auto; padding: 0 1em }
.verdict { font-size: 1.2em; margin: .4em 0 }
.small, figcaption { color: #59616e; font-size: .9em }
table { border-collapse: collapse; margin: 1em 0; display: block; overflow-x: auto; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: .25em 1.2em .25em 0; border-bottom: 1px solid #dde1e6; white-space: nowrap }
figure { display: inline-block; vertical-align: top; width: 540px; max-width: 100%; margin: 1em 1em 1em 0; break-inside: avoid }
svg { max-width: 100%; height: auto }
</style>
</head>
<body>
<h1>Feelbench report</h1>
)";

constexpr std::string_view kMethod = R"(<h2>Method</h2>
<ul>
<li>A run that reached the time limit or was quit is censored: it lasted at least that long, and is not a death.</li>
<li>Survival is Kaplan–Meier's estimate, with Greenwood's variance and a band formed on the log scale. The median's
interval is where that band crosses a half.</li>
<li>The mean is the restricted mean: the area under the survival curve up to the stated time. A verdict rests on the
difference in it. The cause that it names accounts for more than half of that difference in time lost.</li>
<li>Causes compete, and are Aalen–Johansen estimates. The hazard is deaths over time played, smoothed by a kernel.</li>
<li>Runs of one person, or on one seed, are not independent. Variances come from each person's or seed's influence, which
pairs the groups where they share any. The log-rank test respects people, and does not use paired seeds.</li>
<li>Several differences get Bonferroni's intervals and Holm's p-values.</li>
<li>Revisions, players and versions of the rules are kept apart, and a bot's seed counts once in a group.</li>
<li>Bots have not been validated against people. They rank presets better than they predict anyone's survival.</li>
</ul>
</body>
</html>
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
    return "<table>\n" + rows + "</table>\n";
}

std::string htmlOf(const Comparison& comparison) {
    std::string html =
        element("h2", fmt::format("{}: runs of {}", comparison.game->info().title, comparison.player));
    for (const std::string& verdict : verdicts(comparison))
        html += element("p", verdict, R"( class="verdict")");
    html += htmlOf(summaryTable(comparison));
    html += element("p", fmt::format("{}", fmt::join(smallPrint(comparison), " ")), R"( class="small")");
    for (const RunChart which : chartsFor(comparison.game->info()))
        if (const chart::Chart drawn = draw(which, comparison, leadingMetric(comparison.game->info()));
            drawn.whenEmpty.empty())
            html += fmt::format("<figure>\n{}{}</figure>\n", chart::toSvg(drawn, 540, 330),
                                element("figcaption", drawn.caption));
    if (const TextTable differences = differenceTable(comparison); !differences.empty())
        html += element("h3", "Where they differ") + htmlOf(differences);
    return html;
}

} // namespace

std::string htmlReport(std::span<const Comparison> comparisons) {
    std::string html(kTop);
    for (const Comparison& comparison : comparisons)
        html += htmlOf(comparison);
    return html.append(kMethod);
}

} // namespace feelbench
