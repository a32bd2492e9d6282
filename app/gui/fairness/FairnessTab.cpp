#include "app/gui/fairness/FairnessTab.h"

#include "app/gui/common/Fields.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace feelbench {

FairnessTab::FairnessTab(std::filesystem::path database, std::function<RunQuery()> query)
    : database_(std::move(database)), query_(std::move(query)),
      search_(makePushButton(tr("Search"), "searchDeaths", this, &FairnessTab::startOrStop)),
      limit_(makeNumberBox({1, FairnessRequest::kMaxDeaths, FairnessRequest::kUsualDeaths},
                           tr("the latest %1 deaths of each"))),
      list_(makePushButton(tr("List unfair runs"), "listUnfair", this, &FairnessTab::listUnfair)),
      escapes_(named(new QComboBox, "escapes", tr("Deaths with an escape"))),
      watch_(makePushButton(tr("Watch escape"), "watchEscape", this, &FairnessTab::watchEscape)),
      table_(named(new QTreeWidget, "fairnessTable", tr("Unfair deaths by preset"))),
      notes_(makeParagraph("fairnessNotes", "dim")) {
    table_->setAlternatingRowColors(true);
    table_->setAllColumnsShowFocus(true);
    table_->setRootIsDecorated(false);
    table_->setHeaderLabels(toQt(result_.table().front()));
    table_->header()->setSectionResizeMode(QHeaderView::Stretch);

    search_->setProperty("role", "primary");
    named(limit_, "deathLimit", tr("Deaths to search for each preset"));
    escapes_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    escapes_->setPlaceholderText(tr("No escapes"));
    setLayout(
        makeColumn({makeRow({search_, limit_, kSpace, list_, escapes_, watch_}), {table_, 1}, notes_, kSpace},
                   {QMargins(14, 8, 14, 8)}));

    connect(table_, &QTreeWidget::itemActivated, this, &FairnessTab::listUnfair);
    connect(table_, &QTreeWidget::currentItemChanged, this, &FairnessTab::offerChosenPreset);
    connect(&job_, &Job::busyChanged, this,
            [this](bool busy) { search_->setText(busy ? tr("Stop") : tr("Search")); });
    connect(&job_, &Job::progressed, this, [this](qint64 done, qint64 total) {
        notes_->setText(tr("Searched %1 of %2 deaths…").arg(withThousands(done), withThousands(total)));
    });
    showInstead({});
}

void FairnessTab::setGame(const GameDescription& game) {
    if (std::exchange(game_, &game) == &game)
        return;
    job_.abandon();
    showInstead(tr("Could any input have saved the player? Search looks at the deaths of the presets and the "
                   "player that the Compare tab shows."));
}

void FairnessTab::startOrStop() {
    if (job_.isBusy()) {
        job_.stop();
        return;
    }
    const auto search = [request = FairnessRequest{database_, {query_()}, limit_->value()}](Job::Link& link) {
        return std::filesystem::exists(request.database)
                   ? judgeFairness(request, link.progress(), link.stop())
                   : Fairness();
    };
    job_.start(search, [this](Attempt<Fairness> attempt) {
        if (!attempt.value)
            showInstead(attempt.problem);
        else if (attempt.value->presets.empty())
            showInstead(tr("The Compare tab has no runs to search. Play some, or let a bot play a batch."));
        else
            showResult(std::move(*attempt.value));
    });
}

void FairnessTab::showResult(Fairness result) {
    table_->clear();
    result_ = std::move(result);
    const TextTable rows = result_.table();
    for (const std::vector<std::string>& row : std::span(rows).subspan(1))
        table_->addTopLevelItem(new QTreeWidgetItem(toQt(row)));
    table_->setCurrentItem(table_->topLevelItem(0));
    for (QWidget* part : std::initializer_list<QWidget*>{table_, list_, escapes_, watch_})
        part->setHidden(result_.presets.empty());
    offerChosenPreset();

    QStringList notes = toQt(result_.notes);
    if (result_.stopped)
        notes.prepend(tr("Stopped early."));
    notes_->setText(notes.join(' '));
}

void FairnessTab::showInstead(const QString& text) {
    showResult({});
    notes_->setText(text);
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
