#include "presets/Drafts.h"

#include "presets/Files.h"
#include "presets/PresetLibrary.h"
#include "simcore/base/Hash.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

namespace feelbench {

std::vector<Preset> Drafts::load(const PresetKind& kind, std::vector<std::string>& problems) const {
    std::vector<Preset> drafts;
    std::vector<std::string> saidForTheSavedPreset;
    for (const std::filesystem::path& file : jsonFilesIn(folder_)) {
        try {
            drafts.push_back(kind.read(file, saidForTheSavedPreset));
        } catch (const InputError& error) {
            problems.emplace_back(error.what());
        }
    }
    return drafts;
}

void Drafts::keep(const Preset& preset) const {
    writeFileAtomically(fileFor(preset.name), formatPreset(preset));
}

void Drafts::discard(std::string_view name) const {
    std::error_code ignored;
    std::filesystem::remove(fileFor(name), ignored);
}

std::filesystem::path Drafts::fileFor(std::string_view name) const {
    return folder_ / (toHex(hashText(lowerCase(name))) + ".json");
}

} // namespace feelbench
