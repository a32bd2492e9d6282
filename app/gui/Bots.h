#pragma once

#include "app/gui/PresetDesk.h"
#include "simcore/players/Bot.h"

namespace feelbench {

/// Unsaved edits make it another player, whose runs must not pass for the saved one's.
inline Bot botOf(const Document& document) {
    return {document.name() + (document.isModified() ? " (edited)" : ""), document.edited().values};
}

inline std::vector<Bot> botsOn(const PresetDesk& desk) {
    std::vector<Bot> bots;
    for (const auto& document : desk.documents())
        bots.push_back(botOf(*document));
    return bots;
}

} // namespace feelbench
