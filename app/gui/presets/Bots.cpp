#include "app/gui/presets/Bots.h"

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

std::vector<Bot> botsOn(const DocumentManager& documents) {
    std::vector<Bot> bots;
    for (const auto& document : documents.all())
        bots.push_back(botOf(*document));
    return bots;
}

QString shownBotName(std::string_view name) {
    constexpr std::array<std::string_view, 4> kWords{translatable("novice"), translatable("casual"),
                                                     translatable("expert"), translatable("idle")};
    const bool isEdited = name.ends_with(kEditedMark);
    name.remove_suffix(isEdited ? kEditedMark.size() : 0);
    const bool isWord = std::ranges::count(kWords, name) > 0;
    const QString shown = isWord ? toQt(localised(name)) : toQt(name);
    return isEdited ? QObject::tr("%1 (edited)").arg(shown) : shown;
}

} // namespace feelbench
