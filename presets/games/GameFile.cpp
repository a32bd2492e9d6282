#include "presets/games/GameFile.h"

#include "presets/ValueJson.h"
#include "simcore/base/Ascii.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "simcore/games/Registry.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace feelbench {
namespace {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

constexpr std::string_view kGameFormat = "feelbench-game";
constexpr std::size_t kLongestId = 40;
constexpr std::array<std::pair<MapPlane, std::string_view>, 4> kPlaneNames{
    {{MapPlane::DistanceAndAngle, "distance angle"},
     {MapPlane::XY, "x y"},
     {MapPlane::XZ, "x z"},
     {MapPlane::ZY, "z y"}}};

bool isBuiltInId(std::string_view id) {
    return gameWithId(builtInGames(), id) != nullptr;
}

std::string lineOf(const OrderedJson& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

OrderedJson jsonOfValue(const Param& param, double value) {
    return param.isNumber() ? numberAs<OrderedJson>(value) : valueAs<OrderedJson>(param, value);
}

OrderedJson jsonOf(const ProjectParam& one) {
    const Param& param = one.param;
    OrderedJson json{{"key", param.key},
                     {"type", nameOf(param.type)},
                     {"default", jsonOfValue(param, param.defaultValue)},
                     {"value", jsonOfValue(param, one.value)}};
    if (param.isNumber())
        json.update(
            {{"min", numberAs<OrderedJson>(param.limits.min)},
             {"max", numberAs<OrderedJson>(param.limits.max)},
             {"slider", {numberAs<OrderedJson>(param.slider.min), numberAs<OrderedJson>(param.slider.max)}}});
    for (std::size_t index = 0; index < param.choices.size(); ++index) {
        json["choices"].push_back(param.choices[index]);
        json["numbers"].push_back(numberAs<OrderedJson>(one.numbers[index]));
    }
    for (const auto& [name, text] : {std::pair("label", &param.label),
                                     {"group", &param.group},
                                     {"help", &param.help},
                                     {"unit", &param.unit},
                                     {"announcedAs", &one.announcedAs},
                                     {"file", &one.place.file},
                                     {"guid", &one.guid},
                                     {"object", &one.object},
                                     {"component", &one.component},
                                     {"field", &one.place.field}})
        if (!text->empty())
            json[name] = *text;
    json["fileID"] = std::to_string(one.place.component); // as text, since it has 64 bits
    if (one.initial)
        json["initial"] = numberAs<OrderedJson>(*one.initial);
    if (one.isInherited)
        json["inherited"] = true;
    for (const double value : one.inheritedValues)
        json["inheritedValues"].push_back(jsonOfValue(param, value));
    if (one.isGone)
        json["gone"] = true;
    if (one.isLeftOut)
        json["leftOut"] = true;
    return json;
}

double valueIn(const Json& json, const Param& param) {
    if (json.is_string())
        return param.parse(json.get<std::string>());
    return param.checked(json.is_boolean() ? static_cast<double>(json.get<bool>()) : json.get<double>());
}

ParamType typeIn(const Json& json) {
    if (const std::optional<ParamType> type = typeNamed(json.at("type").get<std::string>()))
        return *type;
    throw InputError(localised(R"("type" must be float, int, bool or choice)"));
}

void readRanges(const Json& json, ProjectParam& one) {
    Param& param = one.param;
    if (param.type == ParamType::Choice) {
        json.at("choices").get_to(param.choices);
        for (const Json& number : json.at("numbers"))
            one.numbers.push_back(number.is_null() ? NAN : number.get<double>());
        if (one.numbers.size() != param.choices.size())
            throw InputError(localised(R"("numbers" must have one entry for each of "choices")"));
        param.limits = param.slider = {0, static_cast<double>(param.choices.size()) - 1};
    } else if (param.isNumber()) {
        param.limits = {json.at("min"), json.at("max")};
        const auto slider = json.value("slider", std::array{param.limits.min, param.limits.max});
        param.slider = {param.checked(slider[0]), param.checked(slider[1])};
        if (param.slider.min >= param.slider.max)
            throw InputError(localised("its slider must go from a lower number to a higher one"));
    }
}

ProjectParam parameterIn(const Json& json) {
    ProjectParam one;
    Param& param = one.param;
    param.key = json.at("key");
    const auto isUnfit = [](char letter) {
        return letter == '=' || static_cast<unsigned char>(letter) <= ' ';
    };
    if (param.key.empty() || std::ranges::any_of(param.key, isUnfit))
        throw InputError(localised("a key cannot be empty, or hold a blank or ="));
    param.type = typeIn(json);
    param.label = json.value("label", param.key);
    param.group = json.value("group", "");
    param.help = json.value("help", "");
    param.unit = json.value("unit", "");
    one.announcedAs = json.value("announcedAs", "");
    if (json.contains("initial"))
        one.initial = json.at("initial").get<double>();
    readRanges(json, one);
    param.defaultValue = valueIn(json.at("default"), param);
    one.value = valueIn(json.at(json.contains("value") ? "value" : "default"), param);
    one.place = {json.value("file", ""), 0, json.value("field", "")};
    const std::string id = json.value("fileID", "0");
    std::from_chars(id.data(), id.data() + id.size(), one.place.component);
    one.guid = json.value("guid", "");
    one.object = json.value("object", "");
    one.component = json.value("component", "");
    one.isInherited = json.value("inherited", false);
    if (const auto inherited = json.find("inheritedValues"); inherited != json.end())
        for (const Json& value : *inherited)
            one.inheritedValues.push_back(valueIn(value, param));
    one.isGone = json.value("gone", false);
    one.isLeftOut = json.value("leftOut", false);
    return one;
}

/// The library's message, without its error code.
std::string plainCauseOf(const std::exception& error) {
    const std::string_view message = error.what();
    return std::string(
        cutTo(message.starts_with("[json") ? message.substr(message.find(' ') + 1) : message, 300));
}

std::vector<ProjectParam> parametersIn(const Json& list) {
    if (list.size() > GameFile::kMaxParameters)
        throw InputError(localised("it has more parameters than the limit of {}", GameFile::kMaxParameters));
    std::vector<ProjectParam> parameters;
    std::set<std::string> keys;
    for (const Json& json : list) {
        try {
            ProjectParam one = parameterIn(json);
            if (!keys.insert(lowerCase(one.param.key)).second)
                throw InputError(localised("{} is given twice; remove one", inQuotes(one.param.key)));
            parameters.push_back(std::move(one));
        } catch (const std::exception& error) {
            throw InputError(localised("parameter {}: {}", parameters.size() + 1, plainCauseOf(error)));
        }
    }
    return parameters;
}

GameFile gameIn(const Json& root) {
    if (!root.is_object() || root.value("format", "") != kGameFormat)
        throw InputError(localised(R"(not a {0} file: "format" must be "{0}")", kGameFormat));
    if (const double version = root.value("version", 1.0); version != 1)
        throw InputError(localised(
            "a newer Feelbench saved this file as version {}; this one reads up to version {}", version, 1));
    GameFile game{root.at("id"), {}};
    checkGameId(game.id);
    game.title = root.value("title", game.id);
    if (root.contains("engine"))
        game.engine = root.at("engine") == "godot" ? Engine::Godot : Engine::Unity;
    game.players = root.value("players", game.players);
    game.picks = root.value("picks", game.picks);
    if (const auto endings = root.find("endings"); endings != root.end())
        for (const Json& ending : *endings)
            game.endings.push_back({ending.at("name"),
                                    ending.value("label", ending.at("name").get<std::string>()),
                                    ending.value("died", true)});
    if (game.endings.size() > GameFile::kMaxEndings)
        throw InputError(localised("it has more endings than the limit of {}", GameFile::kMaxEndings));
    if (root.contains("map")) {
        game.mapPlane = planeNamed(root.at("map").get<std::string>());
        if (!game.mapPlane)
            throw InputError(localised(R"("map" must be "x y", "x z", "z y" or "distance angle")"));
    }
    game.hasSpeed = root.value("speed", false);
    if (root.contains("parameters"))
        game.parameters = parametersIn(root.at("parameters"));
    return game;
}

std::string linesOf(const std::vector<std::string>& items) {
    return items.empty() ? "[]" : fmt::format("[\n    {}\n  ]", joined(items, ",\n    "));
}

} // namespace

std::string ProjectParam::obstacle() const {
    return isGone ? localised("the field has gone from the project") : localised("it has been unticked");
}

double ProjectParam::numberFor(double paramValue) const {
    return param.type == ParamType::Choice ? numbers.at(static_cast<std::size_t>(paramValue)) : paramValue;
}

std::optional<double> ProjectParam::valueFor(double number) const {
    if (param.type == ParamType::Choice) {
        const auto found = std::ranges::find(numbers, number);
        return found == numbers.end() ? std::nullopt : std::optional<double>(found - numbers.begin());
    }
    if (param.type == ParamType::Bool)
        return number != 0 ? 1 : 0;
    try {
        return param.checked(param.type == ParamType::Int ? std::trunc(number) : number);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void ProjectParam::follow(double paramValue, bool inherited) {
    value = paramValue;
    isInherited = inherited;
    if (inherited && std::ranges::count(inheritedValues, value) == 0)
        inheritedValues.push_back(value);
}

std::optional<ParamType> typeNamed(std::string_view name) {
    for (const ParamType type : {ParamType::Float, ParamType::Int, ParamType::Bool, ParamType::Choice})
        if (name == nameOf(type))
            return type;
    return std::nullopt;
}

std::optional<MapPlane> planeNamed(std::string_view name) {
    for (const auto& [plane, itsName] : kPlaneNames)
        if (name == itsName)
            return plane;
    return std::nullopt;
}

void checkGameId(std::string_view id) {
    if (id.empty() || id.size() > kLongestId ||
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string_view::npos)
        throw InputError(
            localised("a game's id cannot be {}: it must be 1 to {} small letters, digits and hyphens",
                      inQuotes(id), kLongestId));
    if (isBuiltInId(id))
        throw InputError(localised("a game's id cannot be {}: a built-in game has it", inQuotes(id)));
}

std::string gameIdFor(std::string_view name) {
    std::string id;
    for (const char letter : lowerCase(name))
        if (ascii::isLetterOrDigit(letter) || (!id.empty() && id.back() != '-'))
            id += ascii::isLetterOrDigit(letter) ? letter : '-';
    id.resize(std::min(id.size(), kLongestId));
    if (id.ends_with('-'))
        id.pop_back();
    if (id.empty())
        return "my-game";
    return isBuiltInId(id) ? "my-" + id : id;
}

GameFile parseGameFile(std::string_view text, const std::string& source) {
    try {
        return gameIn(Json::parse(text, nullptr, true, /*ignore_comments=*/true));
    } catch (const std::exception& error) {
        throw InputError(fmt::format("{}: {}", source, plainCauseOf(error)));
    }
}

GameFile readGameFile(const std::filesystem::path& file) {
    GameFile game = parseGameFile(readTextFile(file, GameFile::kMaxBytes), textOf(file));
    if (game.id != textOf(file.stem()))
        throw InputError(localised("{}: its id is {}, so it must be called {}.json", textOf(file),
                                   inQuotes(game.id), game.id));
    return game;
}

std::string formatGameFile(const GameFile& game) {
    if (game.parameters.size() > GameFile::kMaxParameters)
        throw InputError(localised("{} would have more parameters than the limit of {}; pick fewer", game.id,
                                   GameFile::kMaxParameters));
    OrderedJson head{{"format", kGameFormat}, {"version", 1}, {"id", game.id}, {"title", game.title}};
    if (game.engine != Engine::None)
        head["engine"] = game.engine == Engine::Godot ? "godot" : "unity";
    if (!game.picks.empty())
        head["picks"] = game.picks;
    if (!game.players.empty())
        head["players"] = game.players;
    for (const auto& [plane, name] : kPlaneNames)
        if (game.mapPlane == plane)
            head["map"] = name;
    if (game.hasSpeed)
        head["speed"] = true;
    std::string text = "{\n";
    for (const auto& [name, value] : head.items())
        text += fmt::format("  \"{}\": {},\n", name, lineOf(value));

    std::vector<std::string> endings;
    for (const Outcome& ending : game.endings)
        endings.push_back(lineOf({{"name", ending.name}, {"label", ending.label}, {"died", ending.died}}));
    std::vector<std::string> parameters;
    for (const ProjectParam& one : game.parameters)
        parameters.push_back(lineOf(jsonOf(one)));
    text +=
        fmt::format("  \"endings\": {},\n  \"parameters\": {}\n}}\n", linesOf(endings), linesOf(parameters));
    if (text.size() > GameFile::kMaxBytes)
        throw InputError(localised("{} would be larger than the limit of {} MB; pick fewer parameters",
                                   game.id, GameFile::kMaxBytes >> 20));
    return text;
}

} // namespace feelbench
