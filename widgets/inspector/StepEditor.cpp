#include "widgets/inspector/StepEditor.h"

#include "simcore/base/Text.h"
#include "widgets/Actions.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/WheelGuard.h"
#include "widgets/inspector/StepChart.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace feelbench {
namespace {

/// On the score's clock, a run that ends on some score got halfway to the next, on average.
std::vector<HazardPoint> hazardOf(const MeasuredRuns& runs, bool byTime) {
    std::vector<Lifetime> lifetimes;
    lifetimes.reserve(runs.played.size());
    for (const BatchSummary::Played& run : runs.played)
        lifetimes.push_back({byTime ? toSeconds(run.duration) : run.score + 0.5, run.died});
    return lifetimes.empty() ? std::vector<HazardPoint>() : smoothedHazard(Cohort(std::move(lifetimes)));
}

} // namespace

StepEditor::StepEditor(const Schema& schema, const StepTable& table)
    : table_(table), chart_(new StepChart({table, Values(schema)})),
      add_(makeToolButton(tr("Add step"), "addStep")), remove_(makeToolButton(tr("Remove"), "removeStep")),
      caption_(makeLabel({}, "dim")) {
    setObjectName("stepEditor");
    auto* shown = new QComboBox;
    shown->setObjectName("shownMultiplier");
    shown->setAccessibleName(tr("Multiplier on the chart"));
    shown->setFocusPolicy(Qt::TabFocus);
    shown->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const std::string& label : table.multipliers)
        shown->addItem(toQt(label));
    new WheelGuard(shown);
    remove_->setToolTip(tr("Remove the step whose handle is filled"));
    caption_->setObjectName("hazardSource");
    caption_->setWordWrap(true);
    caption_->setAlignment(Qt::AlignTop);
    caption_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2); // the rows below must not jump

    auto* top = new QHBoxLayout;
    top->addWidget(shown, 1);
    top->addWidget(add_);
    top->addWidget(remove_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 4, 10, 2);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(chart_);
    layout->addWidget(caption_);

    connect(shown, &QComboBox::currentIndexChanged, chart_, &StepChart::showMultiplier);
    connect(add_, &QToolButton::clicked, this, &StepEditor::addAfterTheLast);
    connect(remove_, &QToolButton::clicked, this, [this] { remove(chart_->chosen()); });
    connect(chart_, &StepChart::additionWanted, this, &StepEditor::addAt);
    connect(chart_, &StepChart::removalWanted, this, &StepEditor::remove);
    connect(chart_, &StepChart::proposed, this, &StepEditor::proposed);
    connect(chart_, &StepChart::finished, this, &StepEditor::finished);
    showHazard();
}

void StepEditor::showValues(const Values& values) {
    const bool wasByTime = chart_->steps().areByTime();
    chart_->showSteps({table_, values});
    add_->setDisabled(chart_->steps().isFull());
    remove_->setDisabled(chart_->steps().count() == 0);
    if (chart_->steps().areByTime() != wasByTime)
        showHazard();
}

void StepEditor::showRuns(const MeasuredRuns& runs) {
    runs_ = runs;
    showHazard();
}

void StepEditor::addAt(double start) {
    if (!chart_->steps().isFull())
        emit proposedTogether(chart_->steps().withStepAt(start), tr("Add a step"));
}

void StepEditor::addAfterTheLast() {
    const Steps& steps = chart_->steps();
    const double gap = steps.areByTime() ? 20 : 3;
    addAt((steps.count() == 0 ? 0 : steps.start(steps.inOrder().back())) + gap);
}

void StepEditor::remove(int step) {
    emit proposedTogether(chart_->steps().without(step), tr("Remove a step"));
}

void StepEditor::showHazard() {
    std::vector<HazardPoint> hazard = hazardOf(runs_, chart_->steps().areByTime());
    const QString runs = toQt(counted(std::ssize(runs_.played), "run"));
    if (!hazard.empty())
        caption_->setText(
            tr("Red: the hazard, or death rate, of the %1 bot in the forecast's %2, with its 95% interval.")
                .arg(runs_.bot, runs));
    else if (runs_.areComing)
        caption_->setText(tr("The hazard appears here once the forecast's bots have died ten times."));
    else if (runs_.played.empty())
        caption_->setText(tr("Turn the forecast on to see behind the steps where bots die."));
    else
        caption_->setText(
            tr("No hazard to draw: the %1 bot died fewer than ten times in %2.").arg(runs_.bot, runs));
    chart_->showHazard(std::move(hazard));
}

} // namespace feelbench
