#include "app/gui/playtest/ResultsView.h"

#include "app/gui/common/Fields.h"
#include "balance/draw/Values.h"
#include "balance/playtest/Summary.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/charts/ChartPanel.h"
#include "widgets/charts/Legend.h"

#include <QPlainTextEdit>

namespace feelbench::playtest {
namespace {

QPlainTextEdit* makeText(const char* name, const QString& accessibleName, const QString& whenEmpty) {
    QPlainTextEdit* text = named(new QPlainTextEdit, name, accessibleName);
    text->setTabChangesFocus(true);
    text->setPlaceholderText(whenEmpty);
    text->setReadOnly(true);
    return text;
}

} // namespace

ResultsView::ResultsView()
    : findings_(
          makeText("playtestFindings", tr("Findings"),
                   tr("In a playtest, people play your presets unnamed and say which felt better. Press "
                      "New… to make one."))),
      legend_(new Legend), preference_(new ChartPanel), ratings_(new ChartPanel), survival_(new ChartPanel),
      comments_(makeText("playtestComments", tr("Comments"), tr("No comments yet"))) {
    QLayout* charts = makeRow({{preference_, 1}, {ratings_, 1}, {survival_, 1}}, {.between = 14});
    setLayout(makeColumn({{findings_, 2}, legend_, {charts, 5}, {comments_, 2}}, kNoMargins));
    showResults({}, {});
}

void ResultsView::showResults(const Evidence& evidence, const Findings& findings) {
    QStringList lines;
    for (const Preference& preference : findings.preferences)
        lines << toQt(sentenceOn(preference, findings));
    if (!lines.isEmpty())
        lines << QString();
    for (const ArmFindings& arm : findings.arms)
        lines << toQt(sentenceOn(arm));
    findings_->setPlainText(lines.join(u'\n'));

    preference_->showChart(preferenceChart(findings));
    ratings_->showChart(ratingsChart(findings));
    survival_->showChart(survivalChart(findings));
    legend_->showPens(pensOf(survival_->shown()));

    QStringList comments;
    for (const Evidence::AnsweredPair& answered : evidence.answers)
        if (!answered.answer.comment.empty())
            comments << toQt(commentOf(answered, evidence));
    comments_->setPlainText(comments.join(u'\n'));
}

} // namespace feelbench::playtest
