#include "app/gui/presets/GamePicker.h"

#include "app/gui/presets/DocumentManager.h"
#include "presets/games/AddedGame.h"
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
    // Every game has a shipped preset, which comes first. An added game's own are of more use.
    std::vector<Document*> all;
    for (const auto& document : documents.all())
        if (document->edited().game == &game)
            all.push_back(document.get());
    return *all.at(asAdded(&game) != nullptr && all.size() > 1 ? 1 : 0);
}

/// Each has a shipped preset.
std::vector<const GameDescription*> gamesIn(const DocumentManager& documents) {
    std::vector<const GameDescription*> games;
    for (const PresetLibrary::Entry& entry : documents.library().entries())
        if (entry.isShipped() && std::ranges::count(games, entry.preset.game) == 0)
            games.push_back(entry.preset.game);
    return games;
}

} // namespace

void selectGame(const GameDescription& game, DocumentManager& documents, const QSettings& settings) {
    documents.select(presetToOpen(game, documents, settings));
}

void addGamePicker(QToolBar& bar, QMenu& menu, DocumentManager& documents, QSettings& settings) {
    auto* picker = new QMenu(QMenu::tr("&Game"), &menu);
    auto* choices = new QActionGroup(picker);
    menu.insertMenu(menu.actions().value(0), picker);

    QToolButton* button = makeToolButton({}, "gamePicker");
    button->setAccessibleName(QMenu::tr("Game to tune"));
    button->setToolTip(button->accessibleName());
    button->setMenu(picker);
    button->setPopupMode(QToolButton::InstantPopup);
    QAction* inBar = bar.insertWidget(bar.actions().value(0), button);

    const auto listGames = [=, &documents, &settings](const std::vector<const GameDescription*>& games) {
        qDeleteAll(choices->actions());
        for (const GameDescription* game : games) {
            QAction* choice =
                picker->addAction(asMenuText(toQt(game->info().title)), &documents,
                                  [game, &documents, &settings] { selectGame(*game, documents, settings); });
            choice->setObjectName(toQt("game." + game->info().id));
            choice->setCheckable(true);
            choices->addAction(choice);
        }
        for (QAction* action : {inBar, picker->menuAction()})
            action->setVisible(games.size() > 1);
    };
    auto follow = [=, &documents, &settings, listed = std::vector<const GameDescription*>()]() mutable {
        constexpr int kWidest = 220; // px
        if (const auto games = gamesIn(documents); std::exchange(listed, games) != games)
            listGames(games);
        const GameDescription* game = documents.current().edited().game;
        const QString preset = toQt(documents.current().name());
        if (settings.value(lastPresetKey(*game)) != preset)
            settings.setValue(lastPresetKey(*game), preset);
        button->setText(
            asMenuText(button->fontMetrics().elidedText(toQt(game->info().title), Qt::ElideRight, kWidest)) +
            QStringLiteral(" ▾"));
        if (QAction* choice = choices->actions().value(std::ranges::find(listed, game) - listed.begin()))
            choice->setChecked(true);
    };
    follow();
    QObject::connect(&documents, &DocumentManager::listChanged, button, std::move(follow));
}

} // namespace feelbench
