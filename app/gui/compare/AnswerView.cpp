#include "app/gui/compare/AnswerView.h"

#include "balance/Phrases.h"
#include "simcore/base/Localised.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/charts/ChartGrid.h"
#include "widgets/charts/Legend.h"

#include <QLabel>
#include <QVBoxLayout>

namespace feelbench {
namespace {

QString paragraph(const std::string& text, const QColor& colour) {
    return QStringLiteral("<p style='margin:2px 0; color:%1'>%2</p>")
        .arg(colour.name(), toQt(text).toHtmlEscaped());
}

QString markupOf(const TextTable& table) {
    QString markup = QStringLiteral("<table cellspacing=0 style='margin:4px 0 10px'>");
    for (const std::vector<std::string>& row : table) {
        const QColor colour = &row == table.data() ? theme().dimText : theme().text;
        markup += "<tr>";
        for (const std::string& cell : row)
            markup += QStringLiteral(
                          "<td style='padding:3px 16px 3px 0; color:%1; border-bottom:1px solid %2'>%3</td>")
                          .arg(colour.name(), theme().line.name(), toQt(cell).toHtmlEscaped());
        markup += "</tr>";
    }
    return table.empty() ? QString() : markup + "</table>";
}

} // namespace

AnswerView::AnswerView()
    : verdict_(makeLabel({}, "heading")), legend_(new Legend), charts_(new ChartGrid), details_(new QLabel) {
    verdict_->setObjectName("verdict");
    details_->setObjectName("details");
    details_->setTextFormat(Qt::RichText);
    for (QLabel* label : {verdict_, details_}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(14, 6, 4, 8);
    layout->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{verdict_, legend_, charts_, details_})
        layout->addWidget(part);
    layout->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Comparison"));

    connect(charts_, &ChartGrid::picked, this, [this](std::size_t chart, const chart::Pick& pick) {
        emit picked(shownCharts_.at(chart), pick);
    });
    onThemeChange(this, [this] { showDetails(); });
}

void AnswerView::showOverview(const Overview& overview, const std::string& focus) {
    const Comparison& comparison = *overview.comparison;
    std::vector<std::string> sentences = verdicts(comparison);
    const auto focused = std::ranges::find(comparison.contrasts, focus, [&](const Contrast& contrast) {
        return comparison.groups[contrast.group].preset;
    });
    const bool hasAnyData =
        std::ranges::any_of(overview.charts, [](const chart::Chart& one) { return one.whenEmpty.empty(); });
    if (sentences.empty()) {
        // Runs that were set aside are still drawn, faintly.
        std::vector said{hasAnyData
                             ? localised("These values have no runs to compare yet. Play, or run a batch.")
                             : localised("There are no runs to compare yet. Play, or run a batch.")};
        if (!comparison.notes.empty())
            said.push_back(comparison.notes.back()); // what was left out, if anything was
        verdict_->setText(toQt(joinedSentences(said)));
    } else {
        const auto leading =
            sentences.begin() +
            (focused == comparison.contrasts.end() ? 0 : focused - comparison.contrasts.begin());
        verdict_->setText(toQt(*leading));
        sentences.erase(leading);
    }
    legend_->showPens(overview.legend);
    shownCharts_ = chartsFor(comparison.game->info());
    charts_->showCharts(overview.charts);
    legend_->setVisible(hasAnyData);
    charts_->setVisible(hasAnyData);
    if (!hasAnyData)
        sentences = {localised("Tick presets in the list, and press Run batch… for bots to play them. Charts "
                               "of their runs then appear here, side by side.")};
    shownDetails_ = {std::move(sentences), overview.summary, smallPrint(comparison), overview.differences};
    showDetails();
}

void AnswerView::showDetails() {
    QString details;
    for (const std::string& sentence : shownDetails_.verdicts)
        details += paragraph(sentence, theme().text);
    details += markupOf(shownDetails_.summary);
    for (const std::string& line : shownDetails_.smallPrint)
        details += paragraph(line, theme().dimText);
    details_->setText(details + markupOf(shownDetails_.differences));
}

} // namespace feelbench
