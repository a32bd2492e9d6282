#include "presets/unity/export/Ledger.h"

#include "simcore/base/InputError.h"

#include <nlohmann/json.hpp>

namespace feelbench::unity {

using Json = nlohmann::json;

std::optional<Ledger> Ledger::parse(std::string_view text) {
    constexpr int kMaxDepth = 8;
    const auto isShallow = [](int depth, Json::parse_event_t, Json&) { return depth <= kMaxDepth; };
    try {
        const Json root = Json::parse(text, isShallow);
        Ledger ledger;
        root.at("fingerprints").get_to(ledger.fingerprints);
        for (const auto& [game, project] : root.at("projects").items())
            ledger.projects.emplace(game, projectLinkFrom(project.dump()));
        return ledger;
    } catch (const Json::exception&) {
        return std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string Ledger::text() const {
    Json root{{"fingerprints", fingerprints}, {"projects", Json::object()}};
    for (const auto& [game, project] : projects)
        root["projects"][game] = Json::parse(toJson(project));
    return root.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

} // namespace feelbench::unity
