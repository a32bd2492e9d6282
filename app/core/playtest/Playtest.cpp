#include "app/core/playtest/Playtest.h"

#include "simcore/base/Hash.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

namespace feelbench::playtest {

void check(const Playtest& playtest) {
    checkedName(playtest.name);
    if (playtest.arms.size() < 2 || playtest.arms.size() > kMaxArms)
        throw InputError(localised("a playtest needs from 2 to {} presets", kMaxArms));
    if (playtest.rounds < 2 || playtest.rounds > kMaxRounds || playtest.rounds % 2 != 0)
        throw InputError(localised("a playtest needs an even number of rounds, from 2 to {}", kMaxRounds));
    if (playtest.roundSeconds < 1 || playtest.roundSeconds > kMaxRoundSeconds)
        throw InputError(localised("a round's time limit must be from 1 to {} seconds", kMaxRoundSeconds));
    for (const Preset& arm : playtest.arms)
        if (arm.game != &playtest.game())
            throw InputError(localised("{} is a preset of another game", inQuotes(arm.name)));
}

Sitting Sitting::begin(const Playtest& playtest, std::string uuid, std::string_view person) {
    std::vector<Pair> pairs =
        schedule(static_cast<int>(playtest.arms.size()), playtest.rounds / 2, hashText(uuid, 0));
    return {std::move(uuid), checkedName(person), std::move(pairs)};
}

} // namespace feelbench::playtest
