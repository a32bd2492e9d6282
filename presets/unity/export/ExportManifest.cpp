#include "presets/unity/export/ExportManifest.h"

#include "simcore/base/InputError.h"

#include <nlohmann/json.hpp>

namespace feelbench::unity {

using Json = nlohmann::json;

std::optional<ExportManifest> ExportManifest::parse(std::string_view text) {
    constexpr int kDeepest = 8;
    const auto isShallow = [](int depth, Json::parse_event_t, Json&) { return depth <= kDeepest; };
    try {
        const Json root = Json::parse(text, isShallow);
        ExportManifest manifest;
        root.at("fingerprints").get_to(manifest.fingerprints);
        for (const auto& [game, project] : root.at("projects").items())
            manifest.projects.emplace(game, projectLinkFrom(project.dump()));
        return manifest;
    } catch (const Json::exception&) {
        return std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string ExportManifest::text() const {
    Json root{{"fingerprints", fingerprints}, {"projects", Json::object()}};
    for (const auto& [game, project] : projects)
        root["projects"][game] = Json::parse(toJson(project));
    return root.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

} // namespace feelbench::unity
