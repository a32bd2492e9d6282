#include "app/gui/Bots.h"

#include "simcore/base/Localised.h"
#include "widgets/Convert.h"

namespace feelbench {
namespace {

constexpr std::string_view kEditedMark = " (edited)"; ///< Stored with the runs, so never translated.

} // namespace

Bot botOf(const Document& document) {
    return {document.name() + std::string(document.isModified() ? kEditedMark : ""),
            document.edited().values};
}

std::vector<Bot> botsOn(const PresetDesk& desk) {
    std::vector<Bot> bots;
    for (const auto& document : desk.documents())
        bots.push_back(botOf(*document));
    return bots;
}

QString shownBotName(std::string_view name) {
    static const std::vector<Bot> shipped = humanLikeBots();
    const bool isEdited = name.ends_with(kEditedMark);
    name.remove_suffix(isEdited ? kEditedMark.size() : 0);
    const bool isWord = name == Bot().name || std::ranges::find(shipped, name, &Bot::name) != shipped.end();
    const QString shown = isWord ? toQt(localised(name)) : toQt(name);
    return isEdited ? QObject::tr("%1 (edited)").arg(shown) : shown;
}

} // namespace feelbench
