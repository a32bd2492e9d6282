#include "app/gui/tune/TuneTab.h"

#include "app/core/TuneWording.h"
#include "app/gui/PresetDesk.h"
#include "app/gui/tune/RangeList.h"
#include "app/gui/tune/TargetList.h"
#include "simcore/base/InputError.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>

namespace feelbench {
namespace {

QString rowOf(const std::string& name, const std::string& figure, const QColor& colour) {
    return QStringLiteral("<tr><td style='color:%1'>%2&nbsp;&nbsp;</td><td style='color:%3'>%4</td></tr>")
        .arg(theme().dimText.name(), toQt(name).toHtmlEscaped(), colour.name(), toQt(figure).toHtmlEscaped());
}

QString tableOf(const TuneRequest& request, const TuneState& state) {
    QString rows;
    for (const Variation& variation : request.variations) {
        const Param& param = *variation.param;
        const double from = request.preset.values[variation.index];
        if (const double to = state.values[variation.index]; to != from)
            rows +=
                rowOf(param.label, param.format(from) + " → " + param.formatWithUnit(to), theme().changed);
    }
    for (std::size_t index = 0; index < state.estimates.size(); ++index) {
        const TuneTarget& target = request.targets[index];
        const Measure& measure = target.requirement.measure;
        const tune::Goal::Verdict verdict = request.goalOf(target).judge(state.estimates[index]);
        const bool fails = state.isConfirmed() && verdict != tune::Goal::Verdict::Met;
        rows += rowOf(target.bot.name + " · " + measure.label(),
                      describeEstimate(measure, state.estimates[index]) +
                          (fails ? ", " + std::string(nameOf(verdict)) : ""),
                      fails ? theme().error : theme().text);
    }
    return QStringLiteral("<table style='font-size:12px'>%1</table>").arg(rows);
}

bool playsAlike(const Values& a, const Values& b) {
    return a.gameplayChanges() == b.gameplayChanges();
}

} // namespace

TuneTab::TuneTab(PresetDesk& desk, const PresetDesk& bots, QSettings& settings)
    : desk_(desk), settings_(settings), targets_(new TargetList(bots)), ranges_(new RangeList),
      start_(new QPushButton), apply_(new QPushButton(tr("Apply"))), progress_(new QProgressBar),
      status_(makeLabel(tr("Set targets, and tick what may move. Bots then look for the smallest change "
                           "that meets them."))),
      details_(new QLabel), note_(makeLabel({}, "dim")) {
    setObjectName("tuneTab");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 8, 10, 8);
    layout->setSpacing(14);
    layout->addWidget(targets_, 32);
    layout->addWidget(ranges_, 34);
    layout->addWidget(makeResultPane(), 34);
    setRunning(false);

    connect(start_, &QPushButton::clicked, this, [this] { running_ ? job_->cancel() : start(); });
    connect(apply_, &QPushButton::clicked, this, &TuneTab::apply);
    connect(targets_, &TargetList::changed, this, &TuneTab::keepSettings);
    connect(ranges_, &RangeList::changed, this, &TuneTab::keepSettings);
    for (const auto signal : {&PresetDesk::selected, &PresetDesk::edited})
        connect(&desk, signal, this, &TuneTab::followPreset);
}

QWidget* TuneTab::makeResultPane() {
    start_->setObjectName("startTuning");
    apply_->setObjectName("applyTuning");
    status_->setObjectName("tuneStatus");
    details_->setObjectName("tuneDetails");
    note_->setObjectName("tuneNote");
    details_->setTextFormat(Qt::RichText);
    progress_->setAccessibleName(tr("Tuning progress"));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    for (QLabel* label : {status_, details_, note_}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(label);
    }
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(start_);
    buttons->addWidget(apply_);
    buttons->addWidget(progress_, 1);
    buttons->addStretch();
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addWidget(scroller, 1);
    return pane;
}

void TuneTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    followPreset();
}

QString TuneTab::settingsKey(const char* name) const {
    return toQt("tune/" + game_->info().id + '/' + name);
}

void TuneTab::followPreset() {
    if (!isVisible())
        return;
    const Preset& preset = desk_.current().edited();
    if (preset.game != game_) {
        game_ = preset.game;
        targets_->load(game_->info(), settings_.value(settingsKey("targets")).toStringList());
        ranges_->load(game_->schema(), settings_.value(settingsKey("ranges")).toStringList());
    }
    ranges_->showFor(preset);
    updateOffer();
}

void TuneTab::keepSettings() {
    settings_.setValue(settingsKey("targets"), targets_->texts());
    settings_.setValue(settingsKey("ranges"), ranges_->texts());
}

void TuneTab::start() {
    try {
        TuneRequest request{.preset = desk_.current().edited(),
                            .variations = ranges_->variations(),
                            .targets = targets_->targets(),
                            .jobs = QThread::idealThreadCount()};
        for (const TuneTarget& target : request.targets) {
            const Requirement& wanted = target.requirement;
            const double seconds =
                wanted.measure.isTime() ? 2 * wanted.value : wanted.measure.secondsNeeded();
            request.maxSeconds = std::clamp(seconds, request.maxSeconds, BatchRequest::kMaxSeconds);
        }
        if (request.variations.empty())
            throw InputError(tr("Tick at least one parameter that may move").toStdString());
        request.check();
        job_ = std::make_unique<TuneJob>(std::move(request));
    } catch (const InputError& error) {
        showProblem(asSentence(error.what()));
        return;
    }
    tuned_ = &desk_.current();
    result_.reset();
    showState({job_->request().preset.values});
    setRunning(true);

    connect(job_.get(), &TuneJob::progressed, this, &TuneTab::showState);
    connect(job_.get(), &TuneJob::finished, this, [this](const TuneState& state) {
        result_ = state;
        showState(state);
        setRunning(false);
    });
    connect(job_.get(), &TuneJob::failed, this, [this](const QString& cause) {
        showProblem(cause);
        setRunning(false);
    });
}

void TuneTab::showState(const TuneState& state) {
    status_->setStyleSheet({});
    status_->setText(toQt(describeState(state)));
    details_->setText(tableOf(job_->request(), state));
    progress_->setRange(0, static_cast<int>(state.runs() + state.runsStillPlanned));
    progress_->setValue(static_cast<int>(state.runs()));
}

void TuneTab::showProblem(const QString& text) {
    status_->setStyleSheet("color: " + theme().error.name());
    status_->setText(text);
}

void TuneTab::setRunning(bool running) {
    running_ = running;
    start_->setText(running ? tr("Stop") : tr("Tune"));
    progress_->setVisible(running);
    targets_->setEnabled(!running);
    ranges_->setEnabled(!running);
    updateOffer();
}

Preset TuneTab::withResult() const {
    Preset preset = tuned_->edited();
    for (const Variation& variation : job_->request().variations)
        preset.values.set(variation.index, result_->values[variation.index]);
    return preset;
}

void TuneTab::updateOffer() {
    const bool hasResult = result_ && tuned_;
    apply_->setVisible(hasResult);
    note_->clear();
    if (!hasResult)
        return;

    const Values offered = withResult().values;
    const bool changes = offered != tuned_->edited().values;
    apply_->setEnabled(changes);
    apply_->setText(result_->phase == TuneState::Phase::Reached ? tr("Apply") : tr("Apply the nearest"));
    if (tuned_ != &desk_.current())
        note_->setText(tr("This is for %1.").arg(toQt(tuned_->name())));
    else if (!playsAlike(offered, result_->values))
        note_->setText(tr("Other values have been edited since, so these figures may not hold."));
    else if (!changes)
        note_->setText(result_->values == job_->request().preset.values
                           ? tr("No value was changed.")
                           : tr("Applied. Undo takes it all back."));
}

void TuneTab::apply() {
    try {
        const Preset preset = withResult();
        preset.values.checkRules();
        desk_.select(*tuned_);
        tuned_->replace(preset, tr("Auto-tune"));
    } catch (const InputError& error) {
        showProblem(asSentence(error.what()));
    }
}

} // namespace feelbench
