#pragma once

#include "simcore/run/Game.h"

/// What a game's declarations mean for the way that its runs are judged and spoken of.
namespace feelbench {

inline bool isJudgedByScore(const GameInfo& game) {
    return !game.metrics.empty() && game.metrics.front() == "meanScore";
}

inline bool isAboutSurvival(const GameInfo& game) {
    return game.duration == "survival";
}

/// The noun for a run's coming to one of the game's own ends.
inline std::string endingNoun(const GameInfo& game) {
    return isAboutSurvival(game) ? "death" : "ending";
}

inline std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

} // namespace feelbench
