#include "presets/ShippedNotes.h"

#include "presets/Preset.h"
#include "simcore/base/Localised.h"

namespace feelbench {

std::string shownNotes(const std::string& notes) {
    static const std::vector<Preset> shipped = shippedPresets(builtInGames());
    const bool areShipped = !notes.empty() && std::ranges::count(shipped, notes, &Preset::notes) > 0;
    return areShipped ? localised(notes) : notes;
}

} // namespace feelbench
