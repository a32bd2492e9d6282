#include "app/gui/forecast/HazardFeed.h"

#include "app/gui/forecast/ForecastPanel.h"
#include "app/gui/presets/Bots.h"
#include "widgets/inspector/Inspector.h"

#include <QAction>

namespace feelbench {

void feedHazard(ForecastPanel& forecast, const DocumentManager& presets, const DocumentManager& bots,
                Inspector& inspector) {
    using Forecast = forecast::Forecast;
    const auto latest = std::make_shared<Forecast>();
    const auto show = [latest, &forecast, &bots, &inspector] {
        const std::vector<Forecast::Row>& rows = latest->rows;
        MeasuredRuns runs{.areComing = forecast.switchAction()->isChecked()};
        if (runs.areComing && !rows.empty()) {
            const auto current = std::ranges::find(rows, bots.current().name(), &Forecast::Row::bot);
            const Forecast::Row& row = current == rows.end() ? rows[rows.size() / 2] : *current;
            runs = {shownBotName(row.bot), row.played, !latest->isFinal};
        }
        inspector.showRuns(runs);
    };

    QObject::connect(&forecast, &ForecastPanel::shown, &inspector, [latest, show](const Forecast& fresh) {
        *latest = fresh;
        show();
    });
    QObject::connect(forecast.switchAction(), &QAction::toggled, &inspector, [latest, show] {
        *latest = {};
        show();
    });
    // Presets that play alike share a forecast, which is not made again.
    const auto gameplayOf = [&presets] {
        return presets.current().edited().game->info().id + presets.current().edited().values.revision();
    };
    const auto gameplay = std::make_shared<std::string>(gameplayOf());
    QObject::connect(&presets, &DocumentManager::edited, &inspector, [=] { *gameplay = gameplayOf(); });
    QObject::connect(&presets, &DocumentManager::selected, &inspector, [=] {
        if (std::exchange(*gameplay, gameplayOf()) != gameplayOf())
            *latest = {};
        show();
    });
    QObject::connect(&bots, &DocumentManager::selected, &inspector, show);
    show();
}

} // namespace feelbench
