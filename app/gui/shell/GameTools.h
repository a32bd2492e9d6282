#pragma once

#include "simcore/run/GameDescription.h"

#include <QAction>
#include <QTabWidget>

namespace feelbench {

/// The parts of the window that are there only for a game with some ability.
class GameTools {
public:
    enum class Need { Batches, Simulation, Dangers };

    void add(Need need, QWidget* panel) {
        tools_.emplace_back(need, [panel](bool isMet) { panel->setVisible(isMet); });
    }

    /// Their shortcuts go with them.
    void add(Need need, const QList<QAction*>& actions) {
        for (QAction* action : actions)
            tools_.emplace_back(need, [action](bool isMet) { action->setVisible(isMet); });
    }

    void addTab(Need need, QTabWidget* tabs, QWidget* page) {
        tools_.emplace_back(need,
                            [tabs, page](bool isMet) { tabs->setTabVisible(tabs->indexOf(page), isMet); });
    }

    void showFor(const GameDescription& game) const {
        const Abilities abilities = game.abilities();
        for (const auto& [need, show] : tools_) {
            switch (need) {
            case Need::Batches: show(abilities.canPlayBatches()); break;
            case Need::Simulation: show(abilities.simulation != nullptr); break;
            case Need::Dangers: show(abilities.dangers != nullptr); break;
            }
        }
    }

private:
    std::vector<std::pair<Need, std::function<void(bool)>>> tools_;
};

} // namespace feelbench
