#include "app/gui/presets/Bots.h"

#include "balance/Phrases.h"
#include "widgets/Convert.h"

namespace feelbench {

Bot botOf(const Document& document) {
    return {document.name() + std::string(document.isModified() ? kEditedMark : ""),
            document.edited().values};
}

std::vector<Bot> botsOn(const DocumentManager& documents) {
    std::vector<Bot> bots;
    for (const auto& document : documents.all())
        bots.push_back(botOf(*document));
    return bots;
}

QString shownBotName(std::string_view name) {
    return toQt(shownNameOfBot(name));
}

} // namespace feelbench
