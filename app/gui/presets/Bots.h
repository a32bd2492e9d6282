#pragma once

#include "app/gui/presets/DocumentManager.h"
#include "simcore/players/Bot.h"

namespace feelbench {

/// Unsaved edits make it another player, whose runs must not pass for the saved one's.
Bot botOf(const Document& document);

/// Those that can play that game, with the random one if it has that.
std::vector<Bot> botsOn(const DocumentManager& documents, const GameDescription& game);

/// A bot's name for running text. Those of the shipped bots are words, and are translated.
QString shownBotName(std::string_view name);

} // namespace feelbench
