#include "app/gui/presets/GamePicker.h"

#include "app/gui/presets/DocumentManager.h"
#include "widgets/Actions.h"
#include "widgets/Convert.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace feelbench {
namespace {

QString lastPresetKey(const GameDescription& game) {
    return toQt("presets/lastOf/" + game.info().id);
}

Document& presetToOpen(const GameDescription& game, const DocumentManager& documents,
                       const QSettings& settings) {
    Document* last = documents.find(settings.value(lastPresetKey(game)).toString().toStdString());
    if (last != nullptr && last->edited().game == &game)
        return *last;
    // Every game has a shipped preset.
    return **std::ranges::find(documents.all(), &game,
                               [](const auto& document) { return document->edited().game; });
}

} // namespace

void addGamePicker(QToolBar& bar, QMenu& menu, GameList games, DocumentManager& documents,
                   QSettings& settings) {
    if (games.size() < 2)
        return;
    auto* picker = new QMenu(QMenu::tr("&Game"), &menu);
    auto* choices = new QActionGroup(picker);
    for (const GameDescription* game : games) {
        QAction* choice =
            picker->addAction(toQt(game->info().title), &documents, [game, &documents, &settings] {
                documents.select(presetToOpen(*game, documents, settings));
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

    const auto follow = [=, &documents, &settings] {
        const GameDescription* game = documents.current().edited().game;
        settings.setValue(lastPresetKey(*game), toQt(documents.current().name()));
        button->setText(toQt(game->info().title) + QStringLiteral(" ▾"));
        choices->actions().at(std::ranges::find(games, game) - games.begin())->setChecked(true);
    };
    QObject::connect(&documents, &DocumentManager::selected, button, follow);
    QObject::connect(&documents, &DocumentManager::renamed, button, follow);
    follow();
}

} // namespace feelbench
