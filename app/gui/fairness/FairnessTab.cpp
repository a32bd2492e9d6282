#include "app/gui/fairness/FairnessTab.h"

#include "app/gui/csv/Background.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

#include <atomic>

namespace feelbench {
namespace {

struct Progress {
    std::atomic<qint64> done = 0;
    std::atomic<qint64> total = 0;
};

QStringList cellsOf(const std::vector<std::string>& row) {
    QStringList cells;
    for (const std::string& cell : row)
        cells << toQt(cell);
    return cells;
}

} // namespace

FairnessTab::FairnessTab(std::filesystem::path database, std::function<Question()> question)
    : database_(std::move(database)), question_(std::move(question)), search_(new QPushButton(tr("Search"))),
      limit_(new QSpinBox), list_(new QPushButton(tr("List unfair runs"))), escapes_(new QComboBox),
      watch_(new QPushButton(tr("Watch escape"))), table_(new QTreeWidget), notes_(makeLabel({}, "dim")) {
    table_->setObjectName("fairnessTable");
    table_->setAccessibleName(tr("Unfair deaths by preset"));
    table_->setRootIsDecorated(false);
    table_->setHeaderLabels(cellsOf(result_.table().front()));
    table_->header()->setSectionResizeMode(QHeaderView::Stretch);
    notes_->setObjectName("fairnessNotes");
    notes_->setTextFormat(Qt::PlainText);
    notes_->setWordWrap(true);
    notes_->setText(tr("Could any input have saved the player? This searches the deaths of the presets and "
                       "the player that the Compare tab shows."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 14, 8);
    layout->addLayout(makeBar());
    layout->addWidget(table_, 1);
    layout->addWidget(notes_);

    connect(search_, &QPushButton::clicked, this, &FairnessTab::startOrStop);
    connect(list_, &QPushButton::clicked, this, &FairnessTab::listUnfair);
    connect(watch_, &QPushButton::clicked, this, &FairnessTab::watchEscape);
    connect(table_, &QTreeWidget::itemActivated, this, &FairnessTab::listUnfair);
    connect(table_, &QTreeWidget::currentItemChanged, this, &FairnessTab::offerChosenPreset);
    offerChosenPreset();
}

QLayout* FairnessTab::makeBar() {
    search_->setObjectName("searchDeaths");
    list_->setObjectName("listUnfair");
    watch_->setObjectName("watchEscape");
    limit_->setObjectName("deathLimit");
    limit_->setAccessibleName(tr("Deaths to search for each preset"));
    limit_->setRange(1, FairnessRequest::kMaxDeaths);
    limit_->setValue(FairnessRequest::kUsualDeaths);
    escapes_->setObjectName("escapes");
    escapes_->setAccessibleName(tr("Deaths with an escape"));
    escapes_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    escapes_->setPlaceholderText(tr("No escapes"));

    auto* bar = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{search_, makeLabel(tr("the latest")), limit_,
                                                         makeLabel(tr("deaths of each"))})
        bar->addWidget(part);
    bar->addStretch();
    for (QWidget* part : std::initializer_list<QWidget*>{list_, escapes_, watch_})
        bar->addWidget(part);
    return bar;
}

void FairnessTab::startOrStop() {
    if (job_) {
        job_->request_stop();
        return;
    }
    const auto progress = std::make_shared<Progress>();
    const auto work = [request = FairnessRequest{database_, {question_()}, limit_->value()},
                       progress](const std::stop_token& stop) {
        if (!std::filesystem::exists(request.database))
            return Fairness();
        const auto report = [&progress](std::int64_t done, std::int64_t total) {
            progress->done = done;
            progress->total = total;
        };
        return judgeFairness(request, report, stop);
    };
    job_ = inBackground(this, work, [this](Attempt<Fairness>& attempt) {
        job_.reset();
        progressTimer_.stop();
        progressTimer_.disconnect(this);
        search_->setText(tr("Search"));
        showResult(std::move(attempt.value).value_or(Fairness()));
        if (!attempt.error.empty())
            notes_->setText(asSentence(attempt.error));
    });

    search_->setText(tr("Stop"));
    progressTimer_.callOnTimeout(this, [this, progress] {
        notes_->setText(
            tr("Searched %1 of %2 deaths…").arg(progress->done.load()).arg(progress->total.load()));
    });
    progressTimer_.start(100);
}

void FairnessTab::showResult(Fairness result) {
    table_->clear();
    result_ = std::move(result);
    const TextTable rows = result_.table();
    for (const std::vector<std::string>& row : std::span(rows).subspan(1))
        table_->addTopLevelItem(new QTreeWidgetItem(cellsOf(row)));
    table_->setCurrentItem(table_->topLevelItem(0));
    offerChosenPreset();

    QStringList notes = cellsOf(result_.notes);
    if (result_.stopped)
        notes.prepend(tr("Stopped early."));
    if (result_.presets.empty())
        notes = {tr("The Compare tab has no runs to search. Play some, or let a bot play a batch.")};
    notes_->setText(notes.join(' '));
}

const PresetFairness* FairnessTab::chosenPreset() const {
    const int row = table_->indexOfTopLevelItem(table_->currentItem());
    return row < 0 ? nullptr : &result_.presets.at(row);
}

void FairnessTab::offerChosenPreset() {
    const PresetFairness* preset = chosenPreset();
    escapes_->clear();
    for (int index = 0; preset && index < std::ssize(preset->deaths); ++index)
        if (const auto& [run, finding] = preset->deaths[index]; finding.escape)
            escapes_->addItem(tr("Run %1, died at %2 s").arg(run).arg(toSeconds(finding.diedAt), 0, 'f', 1),
                              index);
    escapes_->setCurrentIndex(0);
    escapes_->setEnabled(escapes_->count() > 0);
    watch_->setEnabled(escapes_->count() > 0);
    list_->setEnabled(preset && !preset->unfair().empty());
}

void FairnessTab::listUnfair() {
    if (const PresetFairness* preset = chosenPreset(); list_->isEnabled())
        emit runsPicked({tr("%1: no escape found").arg(toQt(preset->name)).toStdString(), preset->unfair()});
}

void FairnessTab::watchEscape() {
    const PresetFairness& preset = *chosenPreset();
    const auto& [run, finding] = preset.deaths.at(escapes_->currentData().toInt());
    emit escapeChosen(tr("Run %1 · the search steers from %2 s")
                          .arg(run)
                          .arg(toSeconds(finding.seenAt) + preset.reactionTime, 0, 'f', 1),
                      *finding.escape, preset.preset);
}

} // namespace feelbench
