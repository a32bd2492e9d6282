#include "app/gui/ResultsPanel.h"

#include "app/gui/RunsTab.h"
#include "widgets/Convert.h"
#include "widgets/charts/ChartRow.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace feelbench {
namespace {

QString labelOf(const std::string& player) {
    if (player.empty())
        return ResultsPanel::tr("People and bots, pooled");
    return player == kHumanPlayer ? ResultsPanel::tr("Player: people")
                                  : ResultsPanel::tr("Player: %1 bot").arg(toQt(player));
}

} // namespace

ResultsPanel::ResultsPanel(RunStore& store, QWidget* status)
    : store_(store), charts_(new ChartRow), runs_(new RunsTab(store)), players_(new QComboBox) {
    addTab(charts_, tr("Compare"));
    addTab(runs_, tr("Runs"));
    tabBar()->setFocusPolicy(Qt::TabFocus);

    players_->setObjectName("chartPlayer");
    players_->setAccessibleName(tr("Whose runs to chart"));
    players_->setFocusPolicy(Qt::TabFocus);
    players_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* corner = new QWidget;
    auto* cornerLayout = new QHBoxLayout(corner);
    cornerLayout->setContentsMargins(0, 6, 10, 0);
    cornerLayout->addWidget(status);
    cornerLayout->addWidget(players_);
    setCornerWidget(corner);

    request_.player = kHumanPlayer;
    refreshTimer_.setSingleShot(true);
    refreshTimer_.setInterval(std::chrono::milliseconds(150));
    refreshTimer_.callOnTimeout(this, &ResultsPanel::refresh);
    connect(runs_, &RunsTab::runChosen, this, &ResultsPanel::runChosen);
    connect(&store, &RunStore::changed, this, &ResultsPanel::refreshSoon);
    connect(players_, &QComboBox::activated, this,
            [this] { showPlayer(players_->currentData().toString().toStdString()); });
    connect(this, &QTabWidget::currentChanged, players_,
            [this] { players_->setVisible(currentWidget() == charts_); });
}

void ResultsPanel::showPresets(const Game& game, std::vector<OverviewRequest::Shown> presets,
                               const std::vector<Bot>& bots) {
    runs_->setGame(game);
    OverviewRequest wanted{&game, std::move(presets), request_.player, {}};
    for (const Bot& bot : bots)
        wanted.botIdentities[bot.name] = bot.identity();
    if (wanted == request_)
        return;
    if (std::exchange(request_, wanted).game != &game)
        show(emptyOverview(game));
    refreshTimer_.start(); // restarted, so that the charts wait for a drag to rest
}

void ResultsPanel::showPlayer(const std::string& player) {
    request_.player = player;
    refreshSoon();
}

void ResultsPanel::refreshSoon() {
    if (!refreshTimer_.isActive())
        refreshTimer_.start();
}

void ResultsPanel::refresh() {
    if (std::exchange(asking_, true)) {
        refreshSoon();
        return;
    }
    store_.ask([request = request_](Database& database) { return buildOverview(database, request); },
               [this](const std::optional<Overview>& overview) {
                   asking_ = false;
                   show(overview ? *overview : emptyOverview(*request_.game));
               });
}

void ResultsPanel::show(const Overview& overview) {
    std::vector<std::string> players{"", std::string(kHumanPlayer), request_.player};
    players.insert(players.end(), overview.players.begin(), overview.players.end());
    for (const std::string& player : players) // "everyone" stays last
        if (players_->findData(toQt(player)) < 0)
            players_->insertItem(std::max(players_->count() - 1, 0), labelOf(player), toQt(player));
    players_->setCurrentIndex(players_->findData(toQt(request_.player)));

    const QString hint =
        tr("This player's runs of the ticked presets appear here. Play, or press Run batch.");
    charts_->showCharts(overview.charts, overview.legend, overview.legend.empty() ? hint : QString());
    emit overviewShown(overview);
}

} // namespace feelbench
