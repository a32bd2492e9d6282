#include "app/gui/compare/FilterBar.h"

#include "app/gui/common/Fields.h"
#include "app/gui/compare/TagBar.h"
#include "app/gui/presets/Bots.h"
#include "balance/compare/Baseline.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "widgets/Actions.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/WheelGuard.h"

#include <QCalendarWidget>
#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QGridLayout>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace feelbench {
namespace {

/// Qt's own lets Tab neither move nor leave while it shows its special text.
class OptionalDateEdit final : public QDateEdit {
protected:
    bool focusNextPrevChild(bool next) override {
        return date() == minimumDate()
                   ? QWidget::focusNextPrevChild(next) // NOLINT(bugprone-parent-virtual-call)
                   : QDateEdit::focusNextPrevChild(next);
    }
};

/// Its earliest date stands for none.
QDateEdit* makeDate(const char* name, const QString& none, const QString& prefix) {
    QDateEdit* date = named(new OptionalDateEdit, name, prefix);
    date->setDisplayFormat(QStringLiteral("'%1' yyyy-MM-dd").arg(prefix));
    date->setSpecialValueText(none);
    date->setDate(date->minimumDate());
    date->setCalendarPopup(true);
    date->setKeyboardTracking(false);
    // Left alone, the calendar would open on the year 1752.
    QCalendarWidget* calendar = date->calendarWidget();
    QObject::connect(
        calendar, &QCalendarWidget::currentPageChanged, calendar,
        [date, calendar](int year) {
            if (year == date->minimumDate().year())
                calendar->showToday();
        },
        Qt::QueuedConnection);
    calendar->showToday();
    new WheelGuard(date);
    return date;
}

std::optional<Period::Time> startOfDay(const QDateEdit& date, int daysLater) {
    if (date.date() == date.minimumDate())
        return std::nullopt;
    return Period::Time(
        std::chrono::milliseconds(date.date().addDays(daysLater).startOfDay().toMSecsSinceEpoch()));
}

/// Before the last choice, which is all players.
void offerPlayer(QComboBox& chooser, const std::string& player, bool isBot) {
    const QString label = isBot ? FilterBar::tr("Player: %1 bot").arg(shownBotName(player))
                                : FilterBar::tr("Player: %1").arg(toQt(player));
    if (chooser.findData(toQt(player)) < 0)
        chooser.insertItem(chooser.count() - 1, label, toQt(player));
}

/// Whoever has the most runs to show, since the newest series may be one stray run. Failing that, the newest.
std::string playerToOpenOn(const std::vector<StoredSeries>& stored,
                           const std::vector<RunQuery::Subject>& ticked) {
    const auto runsToShow = [&](const StoredSeries& one) {
        const bool isImported = one.series.rulesVersion == 0;
        const bool isTicked = std::ranges::any_of(ticked, [&](const RunQuery::Subject& subject) {
            return subject.preset == one.series.preset && subject.revision == one.series.revision;
        });
        return std::pair(isImported || isTicked ? one.runs : 0, one.id);
    };
    return std::ranges::max_element(stored, {}, runsToShow)->series.player;
}

std::string playerImportedLast(const std::vector<StoredSeries>& stored) {
    return std::ranges::max_element(
               stored, {},
               [](const StoredSeries& one) { return std::pair(one.series.rulesVersion == 0, one.id); })
        ->series.player;
}

constexpr int kUsualChange = 10; // %

} // namespace

FilterBar::FilterBar(ColourOf colourOf)
    : colourOf_(std::move(colourOf)), players_(makeChooser("chartPlayer", tr("Whose runs to compare"))),
      revisions_(makeChooser("revisions", tr("Which revisions to compare"),
                             {tr("Present values"), tr("Revision played last"), tr("Every revision")})),
      causes_(makeChooser("causes", tr("With one cause, other endings count as censored"))),
      baselines_(makeChooser("baseline", tr("The preset that the others are measured against"))),
      figures_(makeChooser("metric", tr("What the chart of revisions follows"))),
      since_(makeDate("since", tr("From the first run"), tr("From"))),
      until_(makeDate("until", tr("To the last run"), tr("To"))), edited_(new QCheckBox(tr("Edited runs"))),
      unattended_(new QCheckBox(tr("Runs without input"))),
      weighings_(makeChooser("weighing", tr("What counts once, where people are known"),
                             {tr("Each person counts once"), tr("Each run counts once")})),
      horizons_(makeChooser("horizon", tr("The time up to which means and causes count"),
                            {tr("While enough runs are left"), tr("As long as any run is left")})),
      attempts_(makeLiveNumberBox("firstAttempts",
                                  tr("How many of each person's first attempts count, or 0 for all"),
                                  {0, 9999, 0}, tr("First attempts: %1"))),
      change_(makeLiveNumberBox("changeToSee",
                                tr("The change for which to say how many people or runs a test needs"),
                                {1, 100, kUsualChange}, tr("Plan to see %1%"))),
      tags_(new TagBar) {
    attempts_->setSpecialValueText(tr("First attempts: all"));
    unattended_->setObjectName("withUnattended");
    baselines_->addItem(tr("Against the first"), QString(""));
    players_->setMinimumContentsLength(16);
    players_->addItem(tr("Player: people"), toQt(kHumanPlayer));
    players_->addItem(tr("All players, pooled"), QString(""));

    QToolButton* recorded = makeToolButton(tr("Any recorded revision ▾"), "recordedRevisions");
    recorded->setPopupMode(QToolButton::InstantPopup);
    recorded->setMenu(new QMenu(recorded));
    connect(recorded->menu(), &QMenu::aboutToShow, this,
            [this, recorded] { listRecorded(*recorded->menu()); });
    QToolButton* clear = makeToolButton(tr("Reset filters"), "resetFilters", "link");
    connect(clear, &QToolButton::clicked, this, &FilterBar::reset);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 8, 10, 2);
    grid->setVerticalSpacing(4);
    for (const auto& [column, stretch] : {std::pair(0, 4), std::pair(1, 5), std::pair(2, 4)})
        grid->setColumnStretch(column, stretch);
    constexpr int kColumns = 5;
    int cell = 0;
    for (QWidget* control : std::initializer_list<QWidget*>{revisions_, causes_, since_, edited_, recorded,
                                                            baselines_, figures_, until_, unattended_, clear,
                                                            weighings_, horizons_, attempts_, change_}) {
        grid->addWidget(control, cell / kColumns, cell % kColumns);
        ++cell;
    }

    connect(players_, &QComboBox::activated, this, [this] { choosePlayer(player()); });
    for (QComboBox* chooser : {revisions_, causes_, baselines_, figures_, weighings_, horizons_})
        connect(chooser, &QComboBox::activated, this, &FilterBar::changed);
    for (QSpinBox* box : {attempts_, change_})
        connect(box, &QSpinBox::valueChanged, this, &FilterBar::changed);
    connect(tags_, &TagBar::changed, this, &FilterBar::changed);
    for (QDateEdit* date : {since_, until_})
        connect(date, &QDateEdit::dateChanged, this, &FilterBar::changed);
    for (QCheckBox* box : {edited_, unattended_})
        connect(box, &QCheckBox::toggled, this, &FilterBar::changed);
    connect(this, &FilterBar::changed, this, &FilterBar::listBaselines);
}

void FilterBar::setTicked(const GameDescription& game, std::vector<RunQuery::Subject> presets,
                          std::map<std::string, std::string> botIdentities) {
    if (ticked_.game != &game) {
        const QString duration = toQt(localised(game.info().duration));
        figures_->clear();
        figures_->addItems({tr("Follow median %1").arg(duration), tr("Follow mean %1").arg(duration),
                            tr("Follow mean score")});
        figures_->setCurrentIndex(static_cast<int>(leadingFigure(game.info())));
        stored_.clear();
        playerChoice_ = PlayerChoice::MostToShow;
        tags_->reset();
        causes_->clear();
        causes_->addItem(tr("Any cause"), QString(""));
        for (const Outcome& ending : game.info().endings)
            if (ending.died)
                causes_->addItem(tr("Only: %1").arg(toQt(ending.label)), toQt(ending.name));
    }
    const auto name = &RunQuery::Subject::preset;
    if (!std::ranges::is_permutation(presets, ticked_.subjects, {}, name, name))
        chosen_.reset();
    ticked_ = {&game, std::move(presets), {}, std::move(botIdentities), true};
    emit changed();
}

void FilterBar::choose(std::vector<RunQuery::Subject> subjects) {
    chosen_ = std::move(subjects);
    revisions_->setCurrentIndex(Present);
    emit changed();
}

void FilterBar::choosePlayer(const std::string& player) {
    playerChoice_ = PlayerChoice::Made;
    if (player != std::exchange(taggedPlayer_, player))
        tags_->reset();
    const bool isBot = ticked_.botIdentities.contains(player) || player == "idle";
    offerPlayer(*players_, player, isBot);
    players_->setCurrentIndex(players_->findData(toQt(player)));
    emit changed();
}

void FilterBar::offer(std::vector<StoredSeries> stored) {
    stored_ = std::move(stored);
    for (const StoredSeries& one : stored_)
        offerPlayer(*players_, one.series.player, one.series.rulesVersion > 0);
    if (playerChoice_ != PlayerChoice::Made && !stored_.empty())
        choosePlayer(playerChoice_ == PlayerChoice::ImportedLast ? playerImportedLast(stored_)
                                                                 : playerToOpenOn(stored_, ticked_.subjects));
    else
        emit changed();
}

std::string FilterBar::player() const {
    return chosenKey(*players_);
}

std::vector<RunQuery::Subject> FilterBar::subjects() const {
    if (chosen_)
        return *chosen_;
    // Imported runs have no revision here, and often no preset to tick, so they are all shown.
    std::vector<RunQuery::Subject> imported;
    for (const StoredSeries& one : stored_) {
        if (one.series.player != player())
            continue;
        if (one.series.rulesVersion > 0) {
            imported.clear();
            break;
        }
        if (std::ranges::count(imported, one.series.preset, &RunQuery::Subject::preset) == 0)
            imported.push_back({one.series.preset, std::nullopt, colourOf_(one.series.preset)});
    }
    std::ranges::stable_sort(
        imported, {}, [](const RunQuery::Subject& subject) { return baselineOrderOf(subject.preset); });
    std::vector<RunQuery::Subject> shown = imported.empty() ? ticked_.subjects : imported;
    if (revisions_->currentIndex() == LastPlayed)
        for (RunQuery::Subject& subject : shown)
            subject.revision.reset();
    return shown;
}

RunQuery FilterBar::query() const {
    RunQuery query = ticked_;
    query.subjects = subjects();
    query.withAsides = !chosen_;
    std::ranges::stable_partition(query.subjects, [this](const RunQuery::Subject& subject) {
        return toQt(subject.preset) == baselines_->currentData();
    });
    query.filter = {.player = player(),
                    .cause = chosenKey(*causes_),
                    .period = {startOfDay(*since_, 0), startOfDay(*until_, 1)},
                    .everyRevision = revisions_->currentIndex() == Every,
                    .withEdited = edited_->isChecked(),
                    .withUnattended = unattended_->isChecked(),
                    .firstAttempts = static_cast<std::uint32_t>(attempts_->value()),
                    .tags = tags_->wantedValues()};
    return query;
}

CompareOptions FilterBar::options() const {
    return {.horizon = horizons_->currentIndex() == 0 ? std::nullopt : std::optional(kUnlimited),
            .weighing = weighings_->currentIndex() == 0 ? Weighing::ByPerson : Weighing::ByRun,
            .metric = tags_->metricTag(),
            .splitBy = tags_->splitBy(),
            .change = change_->value() / 100.0};
}

RevisionFigure FilterBar::followedFigure() const {
    return static_cast<RevisionFigure>(figures_->currentIndex());
}

int FilterBar::filtersInUse() const {
    const RunQuery::Filter filter = query().filter;
    const std::array inUse{chosen_.has_value(),
                           revisions_->currentIndex() != Present,
                           !filter.cause.empty(),
                           filter.period != Period(),
                           filter.withEdited,
                           filter.withUnattended,
                           filter.firstAttempts > 0,
                           !filter.tags.empty(),
                           weighings_->currentIndex() > 0,
                           horizons_->currentIndex() > 0};
    return static_cast<int>(std::ranges::count(inUse, true));
}

void FilterBar::listRecorded(QMenu& menu) {
    menu.clear();
    std::map<std::pair<std::string, std::string>, std::int64_t> counts;
    for (const StoredSeries& one : stored_)
        if (player().empty() || one.series.player == player())
            counts[{one.series.preset, one.series.revision}] += one.runs;
    for (const auto& [key, runs] : counts) {
        const RunQuery::Subject subject{key.first, key.second, colourOf_(key.first)};
        const QString name = toQt(key.second.empty() ? key.first : key.first + '@' + key.second.substr(0, 7));
        QAction* action = menu.addAction(asMenuText(name) + u'\t' + toQt(counted(runs, "run")));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(subjects(), subject) > 0);
        connect(action, &QAction::triggered, this, [this, subject](bool wanted) {
            std::vector<RunQuery::Subject> chosen = subjects();
            std::erase(chosen, subject);
            if (wanted)
                chosen.push_back(subject);
            choose(std::move(chosen));
        });
    }
    if (counts.empty())
        menu.addAction(tr("This player has no runs yet"))->setEnabled(false);
}

void FilterBar::listBaselines() {
    QStringList wanted{QString("")};
    for (const RunQuery::Subject& subject : subjects())
        wanted << toQt(subject.preset);
    offerKeys(*baselines_, wanted, tr("Against %1"));
}

void FilterBar::reset() {
    chosen_.reset();
    for (QComboBox* chooser : {revisions_, causes_, baselines_, weighings_, horizons_})
        chooser->setCurrentIndex(0);
    attempts_->setValue(0);
    change_->setValue(kUsualChange);
    tags_->reset();
    for (QDateEdit* date : {since_, until_})
        date->setDate(date->minimumDate());
    for (QCheckBox* box : {edited_, unattended_})
        box->setChecked(false);
    emit changed();
}

} // namespace feelbench
