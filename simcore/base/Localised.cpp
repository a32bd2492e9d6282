#include "simcore/base/Localised.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

Translator& installedTranslator() {
    static Translator translator;
    return translator;
}

} // namespace

void setTranslator(Translator translator) {
    installedTranslator() = std::move(translator);
}

std::string localised(std::string_view english) {
    std::string text(english);
    return installedTranslator() && !text.empty() ? installedTranslator()(text) : text;
}

std::string localisedFormat(fmt::string_view english, fmt::format_args arguments) {
    try {
        return fmt::vformat(localised({english.data(), english.size()}), arguments);
    } catch (const fmt::format_error&) {
        return fmt::vformat(english, arguments);
    }
}

} // namespace feelbench
