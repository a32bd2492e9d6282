#include "app/gui/forecast/ForecastPanel.h"

#include "app/gui/common/Fields.h"
#include "app/gui/forecast/FigureRow.h"
#include "app/gui/presets/Bots.h"
#include "balance/Terms.h"
#include "balance/stats/RoundNumber.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "widgets/Actions.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QAction>
#include <QEvent>
#include <QLabel>
#include <QSettings>
#include <QThread>
#include <QToolButton>

#include <cmath>
#include <utility>

namespace feelbench {
namespace {

constexpr auto kSetting = "forecast/on";

/// A round number past every bot's figure, so that the scale seldom moves under them.
double barEndFor(const forecast::Forecast& latest, std::size_t metric) {
    if (latest.metrics[metric].isShare())
        return 1;
    double largest = 1;
    for (const forecast::Forecast::Row& row : latest.rows)
        largest = std::max(largest, 1.05 * row.figures[metric].estimate.value);
    return roundedUp(largest, {1.6, 4});
}

} // namespace

ForecastPanel::ForecastPanel(const DocumentManager& presets, const DocumentManager& bots, QSettings& settings)
    : presets_(presets), bots_(bots), settings_(settings), switch_(new QAction(tr("Live &forecast"), this)) {
    setObjectName("forecast");
    switch_->setObjectName("forecastSwitch");
    switch_->setCheckable(true);
    switch_->setChecked(settings.value(kSetting, true).toBool());

    body_ = makeBody();
    setLayout(makeColumn({makeHeading(), body_}, {QMargins(14, 0, 8, 6), 0}));
    body_->setVisible(switch_->isChecked());

    connect(switch_, &QAction::toggled, this, [this](bool on) {
        if (presets_.current().edited().game->abilities().batches == nullptr)
            settings_.setValue(kSetting, on);
        body_->setVisible(on);
        follow();
    });
    for (const DocumentManager* documents : {&presets, &bots})
        for (const auto signal : {&DocumentManager::edited, &DocumentManager::selected})
            connect(documents, signal, this, &ForecastPanel::follow);
    connect(&Workload::instance(), &Workload::changed, this, &ForecastPanel::follow);
    connect(&forecast_, &LiveForecast::refined, this, [this](const forecast::Forecast& latest) {
        showForecast(latest);
        emit shown(latest);
    });
    connect(&forecast_, &LiveForecast::glimpsed, this, [this](const forecast::Forecast& earlier) {
        showForecast(earlier);
        showWaiting();
    });
    connect(&forecast_, &LiveForecast::failed, this, &ForecastPanel::showFailure);
}

QLayout* ForecastPanel::makeHeading() {
    QToolButton* button = makeToolButton({}, "forecastButton", "link");
    const auto label = [this, button] {
        button->setText(switch_->isChecked() ? tr("Turn off") : tr("Turn on"));
        button->setAccessibleName(switch_->isChecked() ? tr("Turn off the forecast")
                                                       : tr("Turn on the forecast"));
    };
    label();
    connect(switch_, &QAction::toggled, button, label);
    connect(button, &QToolButton::clicked, switch_, &QAction::toggle);

    return makeRow({{makeLabel(tr("Bot forecast"), "heading"), 1}, button});
}

QWidget* ForecastPanel::makeBody() {
    QBoxLayout* layout = makeColumn({}, {QMargins(0, 0, 2, 0), 0});
    QWidget* body = makePanel(layout);
    body->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // no text may widen the panel
    while (sections_.size() < forecast::metricsOf(*presets_.current().edited().game).size()) {
        layout->addWidget(sections_.emplace_back(makeSection()).box);
    }
    layout->addWidget(status_ = named(makeLabel({}, "dim"), "forecastStatus"));
    return body;
}

ForecastPanel::Section ForecastPanel::makeSection() {
    Section section{new QWidget,
                    makeLabel({}, "small"),
                    makeToolButton(QStringLiteral("⇄"), "", "icon"),
                    makeLabel(tr("vs saved"), "dim"),
                    {}};
    section.swap->setToolTip(tr("Show the other figure"));
    section.swap->setAccessibleName(section.swap->toolTip());
    section.swap->setFixedSize(20, 18);
    connect(section.swap, &QToolButton::clicked, this, [this] {
        favoured_ = (favoured_ + 1) % sections_.size();
        fitToRoom();
    });

    QBoxLayout* layout = makeColumn({makeRow({section.caption, section.swap, kSpace, section.changeCaption})},
                                    {QMargins(0, 2, 0, 4), 0});
    section.box->setLayout(layout);
    layout->addSpacing(2);
    for (const Bot& bot : humanLikeBots()) {
        const QString name = toQt(bot.name);
        auto* row = section.rows.emplace_back(new FigureRow(toQt(capitalised(localised(bot.name)))));
        row->setObjectName(QStringLiteral("forecast.%1.%2").arg(name).arg(sections_.size()));
        layout->addWidget(row);
    }
    auto* own = section.rows.emplace_back(new FigureRow({}));
    own->setObjectName(QStringLiteral("forecast.own.%1").arg(sections_.size()));
    layout->addWidget(own);
    own->hide();
    return section;
}

void ForecastPanel::fitToRoom() {
    constexpr int kRoomForAll = 470; // px, in the column that it shares with the preset list
    const bool cramped = parentWidget() != nullptr && parentWidget()->height() < kRoomForAll;
    for (std::size_t index = 0; index < sections_.size(); ++index) {
        sections_[index].swap->setVisible(cramped);
        sections_[index].box->setVisible(!cramped || index == favoured_);
    }
}

bool ForecastPanel::eventFilter(QObject* /*parent*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitToRoom();
    return false;
}

void ForecastPanel::showEvent(QShowEvent* /*event*/) {
    if (parent() != nullptr)
        parent()->installEventFilter(this);
    fitToRoom();
    follow();
}

void ForecastPanel::hideEvent(QHideEvent* /*event*/) {
    rest();
}

std::vector<std::optional<Bot>> ForecastPanel::botsOfRows() const {
    const GameDescription& game = *presets_.current().edited().game;
    std::vector<std::optional<Bot>> bots;
    for (const Bot& shipped : humanLikeBots()) {
        const Document* document = bots_.find(shipped.name);
        bots.emplace_back(document != nullptr ? botOf(*document) : shipped);
    }
    const Bot chosen = botOf(bots_.current());
    if (!chosen.canPlay(game))
        bots.emplace_back(Bot::random().canPlay(game) ? Bot::random() : Bot());
    else
        bots.push_back(bots_.isShipped(bots_.current()) ? std::nullopt : std::optional(chosen));
    for (std::optional<Bot>& bot : bots)
        if (bot && !bot->canPlay(game))
            bot.reset();
    return bots;
}

forecast::Request ForecastPanel::requestFor(std::vector<Bot> bots) const {
    const Document& preset = presets_.current();
    return {.game = preset.edited().game,
            .edited = preset.edited().values,
            .saved = preset.saved().values,
            .bots = std::move(bots),
            .mostRuns =
                Workload::instance().hasRequestedWork() ? forecast::kOpeningRuns : forecast::kMostRuns,
            .jobs = std::max(1, QThread::idealThreadCount() - 1)}; // one core is the preview's
}

/// A game that plays by itself takes a whole computer to forecast, so that is done only on request.
void ForecastPanel::followGame() {
    const GameDescription* game = presets_.current().edited().game;
    if (std::exchange(game_, game) != game)
        switch_->setChecked(game->abilities().batches == nullptr && settings_.value(kSetting, true).toBool());
}

void ForecastPanel::follow() {
    followGame();
    if (!switch_->isChecked() || !isVisible()) {
        rest();
        return;
    }
    forecast::Request request = requestFor(followBots());
    if (std::exchange(asked_, request.identity()) == request.identity())
        return;
    if (shownPreset_ != presets_.current().name())
        forecast_.cancel();
    showWaiting();
    forecast_.start(std::move(request));
}

std::vector<Bot> ForecastPanel::followBots() {
    std::vector<Bot> bots;
    std::vector<std::size_t> rows;
    const std::vector<std::optional<Bot>> ofRows = botsOfRows();
    for (std::size_t row = 0; row < ofRows.size(); ++row) {
        if (const std::optional<Bot>& bot = ofRows[row]) {
            bots.push_back(*bot);
            rows.push_back(row);
        }
    }
    const std::optional<Bot>& last = ofRows.back();
    const std::string name = !last                             ? ""
                             : last->isRandom || !last->values ? localised(last->name)
                                                               : bots_.current().name();
    if (rows == rowsInUse_ && name == lastBot_)
        return bots;
    rest(); // or the last bot's figures could still arrive, under this one's name
    rowsInUse_ = rows;
    const bool isOtherBot = std::exchange(lastBot_, name) != name;
    for (const Section& section : sections_) {
        if (isOtherBot)
            section.rows.back()->setBot(toQt(name));
        for (std::size_t row = 0; row < ofRows.size(); ++row)
            section.rows[row]->setVisible(ofRows[row].has_value());
    }
    return bots;
}

void ForecastPanel::rest() {
    forecast_.cancel();
    asked_.clear();
}

void ForecastPanel::showWaiting() {
    const Document& preset = presets_.current();
    const bool samePreset = std::exchange(shownPreset_, preset.name()) == preset.name();
    const std::vector<Metric> metrics = forecast::metricsOf(*preset.edited().game);
    for (std::size_t index = 0; index < sections_.size(); ++index) {
        sections_[index].caption->setText(toQt(metrics[index].label()));
        if (!samePreset)
            sections_[index].changeCaption->hide();
        std::ranges::for_each(sections_[index].rows, samePreset ? &FigureRow::markStale : &FigureRow::clear);
    }
    status_->setText(tr("Bots are playing…"));
    status_->setToolTip({});
}

void ForecastPanel::showForecast(const forecast::Forecast& latest) {
    for (std::size_t index = 0; index < sections_.size(); ++index) {
        sections_[index].changeCaption->setVisible(latest.isEdited);
        const double barEnd = barEndFor(latest, index);
        for (std::size_t bot = 0; bot < latest.rows.size(); ++bot)
            sections_[index].rows[rowsInUse_[bot]]->showFigure(
                latest.metrics[index], latest.rows[bot].figures[index], latest.rows[bot].runs, barEnd);
    }
    const bool isYielding = Workload::instance().hasRequestedWork();
    const QString runs = toQt(counted(latest.runs(), "bot run"));
    status_->setText(!latest.isFinal ? tr("%1, refining…").arg(runs)
                     : isYielding    ? tr("%1, paused").arg(runs)
                                     : runs);
    status_->setToolTip(
        isYielding ? tr("Refining goes on when the other work is done.")
                   : tr("These are bots' results, not people's, and are not recorded.\nEach bot plays until "
                        "its figures are within ±%1%, or for %2.")
                         .arg(100 * forecast::kPrecision)
                         .arg(toQt(counted(forecast::kMostRuns, "run"))));
}

void ForecastPanel::showFailure(const QString& problem) {
    for (const Section& section : sections_)
        std::ranges::for_each(section.rows, &FigureRow::clear);
    status_->setText(tr("The forecast has failed"));
    status_->setToolTip(asRichText(problem));
}

} // namespace feelbench
