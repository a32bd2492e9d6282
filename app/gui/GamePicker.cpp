#include "app/gui/GamePicker.h"

#include "app/gui/PresetDesk.h"
#include "widgets/Actions.h"
#include "widgets/Convert.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace feelbench {
namespace {

QString lastPresetKey(const Game& game) {
    return toQt("presets/lastOf/" + game.info().id);
}

Document& presetToOpen(const Game& game, const PresetDesk& desk, const QSettings& settings) {
    Document* last = desk.find(settings.value(lastPresetKey(game)).toString().toStdString());
    if (last != nullptr && last->edited().game == &game)
        return *last;
    // Every game has a shipped preset.
    return **std::ranges::find(desk.documents(), &game,
                               [](const auto& document) { return document->edited().game; });
}

} // namespace

void addGamePicker(QToolBar& bar, QMenu& menu, GameList games, PresetDesk& desk, QSettings& settings) {
    if (games.size() < 2)
        return;
    auto* picker = new QMenu(QMenu::tr("&Game"), &menu);
    auto* choices = new QActionGroup(picker);
    for (const Game* game : games) {
        QAction* choice = picker->addAction(toQt(game->info().title), &desk, [game, &desk, &settings] {
            desk.select(presetToOpen(*game, desk, settings));
        });
        choice->setObjectName(toQt("game." + game->info().id));
        choice->setCheckable(true);
        choices->addAction(choice);
    }
    menu.insertMenu(menu.actions().value(0), picker);

    QToolButton* button = makeToolButton({}, "gamePicker");
    button->setAccessibleName(QMenu::tr("Game to tune"));
    button->setToolTip(button->accessibleName());
    button->setMenu(picker);
    button->setPopupMode(QToolButton::InstantPopup);
    bar.insertWidget(bar.actions().value(0), button);

    const auto follow = [=, &desk, &settings] {
        const Game* game = desk.current().edited().game;
        settings.setValue(lastPresetKey(*game), toQt(desk.current().name()));
        button->setText(toQt(game->info().title) + QStringLiteral(" ▾"));
        choices->actions().at(std::ranges::find(games, game) - games.begin())->setChecked(true);
    };
    QObject::connect(&desk, &PresetDesk::selected, button, follow);
    QObject::connect(&desk, &PresetDesk::renamed, button, follow);
    follow();
}

} // namespace feelbench
