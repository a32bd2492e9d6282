#include "app/core/link/Messages.h"

#include "app/core/link/Fault.h"
#include "presets/ValueJson.h"
#include "presets/godot/SceneEditor.h"
#include "presets/unity/survey/Offers.h"
#include "simcore/base/Hash.h"
#include "simcore/base/Text.h"
#include "telemetry/PackedTags.h"

#include <set>
#include <unordered_map>

namespace feelbench::link {
namespace {

constexpr std::size_t kLongestText = 4096;
constexpr std::size_t kMostTags = 100;
constexpr double kLargestNumber = 1e15;
constexpr double kLongestRun = 1e7; // s

/// Empty if it is missing.
std::string textIn(const Json& object, const char* name) {
    const Json& text = memberOf(object, name);
    if (!text.is_null() && (!text.is_string() || text.get_ref<const std::string&>().size() > kLongestText))
        throw Fault(localised("{} must be a text of up to {} bytes", inQuotes(name), kLongestText));
    return text.is_null() ? "" : text.get<std::string>();
}

std::optional<double> numberIn(const Json& object, const char* name) {
    const Json& number = memberOf(object, name);
    if (!number.is_null() && (!number.is_number() || std::abs(number.get<double>()) > kLargestNumber))
        throw Fault(localised("{} must be a finite number, within ±10¹⁵", inQuotes(name)));
    return number.is_null() ? std::nullopt : std::optional(number.get<double>());
}

const Json& listIn(const Json& object, const char* name, std::size_t most) {
    const Json& list = memberOf(object, name);
    if (!list.is_null() && (!list.is_array() || list.size() > most))
        throw Fault(localised("{} must be a list of up to {}", inQuotes(name), most));
    return list;
}

std::vector<std::string> textsIn(const Json& object, const char* name) {
    constexpr std::size_t kMostTexts = 10'000;
    std::vector<std::string> texts;
    for (const Json& text : listIn(object, name, kMostTexts)) {
        if (!text.is_string())
            throw Fault(localised("{} must be a list of texts", inQuotes(name)));
        texts.emplace_back(cutTo(text.get_ref<const std::string&>(), kLongestText));
    }
    return texts;
}

unity::FieldShape shapeIn(const Json& json) {
    const std::optional<ParamType> type = typeNamed(textIn(json, "type"));
    if (!type)
        throw Fault(localised(R"("type" must be float, int, bool or choice)"));
    unity::FieldShape shape{.type = *type, .least = numberIn(json, "min"), .most = numberIn(json, "max")};
    if (shape.least && shape.most && *shape.least > *shape.most)
        throw Fault(localised(R"("min" is above "max")"));
    shape.choices = textsIn(json, "choices");
    const Json& numbers = listIn(json, "numbers", shape.choices.size());
    for (std::size_t index = 0; index < shape.choices.size(); ++index)
        shape.numbers.push_back(index < numbers.size() && numbers[index].is_number()
                                    ? numbers[index].get<double>()
                                    : static_cast<double>(index));
    return shape;
}

/// The number that a field would hold for it.
std::optional<double> heldNumberIn(const Json& json, const char* name, const unity::FieldShape& shape) {
    const Json& value = memberOf(json, name);
    if (shape.type == ParamType::Bool)
        return value.is_boolean() ? std::optional(value.get<bool>() ? 1.0 : 0.0) : std::nullopt;
    if (shape.type != ParamType::Choice)
        return numberIn(json, name);
    const auto found = std::ranges::find(shape.choices, textIn(json, name));
    return found == shape.choices.end() ? std::nullopt
                                        : std::optional(shape.numbers[found - shape.choices.begin()]);
}

ProjectParam announcedIn(const Json& json) {
    ProjectParam one;
    Param& param = one.param;
    param.key = one.announcedAs = textIn(json, "key");
    if (param.key.empty())
        throw Fault(localised(R"(it has no "key")"));
    std::ranges::replace_if(
        param.key, [](unsigned char letter) { return letter <= ' ' || letter == '='; }, '_');

    const unity::FieldShape shape = shapeIn(json);
    const std::optional<double> number = heldNumberIn(json, "default", shape);
    if (!number || !unity::setTypeAndValue(one, shape, *number))
        throw Fault(localised(R"("default" is missing, or is not of its type)"));
    one.value = param.defaultValue;
    one.initial = heldNumberIn(json, "initial", shape);
    param.unit = textIn(json, "unit");
    param.label = json.contains("label") ? textIn(json, "label") : one.announcedAs;
    param.group = json.contains("group") ? textIn(json, "group") : localised("Parameters");
    param.help = textIn(json, "help");
    one.object = textIn(json, "object");
    one.component = textIn(json, "component");
    one.place = {textIn(json, "file"), godot::idOfObject(one.object), textIn(json, "field")};
    return one;
}

std::vector<ProjectParam> allAnnouncedIn(const Json& params) {
    std::vector<ProjectParam> parameters;
    std::set<std::string> keys;
    for (const Json& json : listIn(params, "parameters", GameFile::kMaxParameters)) {
        try {
            ProjectParam one = announcedIn(json);
            if (!keys.insert(one.announcedAs).second)
                throw Fault(localised("{} is given twice; remove one", inQuotes(one.announcedAs)));
            parameters.push_back(std::move(one));
        } catch (const Fault& fault) {
            throw Fault(localised("parameter {}: {}", parameters.size() + 1, std::string(fault.what())));
        }
    }
    return parameters;
}

std::vector<Outcome> endingsIn(const Json& params) {
    std::vector<Outcome> endings;
    for (const Json& ending : listIn(params, "endings", GameFile::kMaxEndings)) {
        const std::string name = textIn(ending, "name");
        if (name.empty() || !memberOf(ending, "died").is_boolean())
            throw Fault(localised(R"(each ending must have a "name", and true or false for "died")"));
        if (name != kTimeLimit.name && name != kQuit.name &&
            std::ranges::count(endings, name, &Outcome::name) == 0)
            endings.push_back({name, name, ending["died"]});
    }
    return endings;
}

bool canTake(const Param& announced, const Param& ours, double value) {
    if (ours.type == ParamType::Choice)
        return std::ranges::count(announced.choices, ours.format(value)) > 0;
    return announced.type == ours.type || (announced.type == ParamType::Float && ours.type == ParamType::Int);
}

std::string packedTagsIn(const Json& run, const std::string& build) {
    const Json& tags = memberOf(run, "tags");
    const auto isUnfit = [](const Json& value) { return value.is_structured(); };
    if (!tags.is_null() &&
        (!tags.is_object() || tags.size() > kMostTags || std::ranges::any_of(tags, isUnfit)))
        throw Fault(localised(R"("tags" must be an object of up to {} texts and numbers)", kMostTags));
    std::string packed;
    for (const auto& [name, value] : tags.items())
        if (const std::string text =
                value.is_number() || value.is_boolean() ? value.dump() : textIn(tags, name.c_str());
            !text.empty())
            appendTag(packed, cutTo(name, kLongestText), text);
    if (!build.empty() && !tags.contains("build"))
        appendTag(packed, "build", build);
    return packed;
}

} // namespace

Hello helloIn(const Json& params) {
    try {
        if (memberOf(params, "protocol") != 1)
            throw Fault(localised(R"("protocol" must be 1, the only one that this Feelbench knows)"));
        const Json& build = memberOf(params, "build");
        const Json& candidates = memberOf(params, "candidates");
        return {textIn(params, "title"),
                build.is_number() ? build.dump() : textIn(params, "build"),
                textIn(params, "hash"),
                allAnnouncedIn(params),
                endingsIn(params),
                textsIn(params, "players"),
                planeNamed(textIn(params, "map")),
                static_cast<std::uint64_t>(std::max(0.0, numberIn(params, "window").value_or(0))),
                textsIn(params, "warnings"),
                textsIn(params, "problems"),
                {textsIn(candidates, "scenes"), textsIn(candidates, "signals"),
                 textsIn(candidates, "methods"), textsIn(candidates, "properties")}};
    } catch (const Fault& fault) {
        throw Fault(localised("in its hello, {}", std::string(fault.what())));
    }
}

Json jsonOfValues(const Values& values, const AddedGame& game, const Hello& hello) {
    Json json = Json::object();
    std::unordered_map<std::string_view, const Param*> announced;
    for (const ProjectParam& one : hello.parameters) {
        json[one.announcedAs] = valueAs<Json>(one.param, one.value);
        announced[one.announcedAs] = &one.param;
    }
    for (std::size_t index = 0; index < values.size(); ++index) {
        const ProjectParam& one = game.file().parameters[index];
        if (!one.reachesProject())
            continue;
        const std::string& key = one.announcedAs.empty() ? one.param.key : one.announcedAs;
        const auto found = announced.find(key);
        if (found == announced.end() || !canTake(*found->second, one.param, values[index]))
            throw Fault(localised("it no longer has {} as it was; read the project again", one.param.key));
        json[key] = valueAs<Json>(one.param, values[index]);
    }
    return json;
}

std::string playerNameOf(const Bot& bot) {
    if (bot.isRandom || !bot.values)
        return bot.isRandom ? Bot::random().name : Bot().name;
    return bot.name == "novice" || bot.name == "expert" ? bot.name : "casual";
}

Json jsonOfPlayer(const Bot& bot) {
    const Values values = bot.values.value_or(Values(playerSchema()));
    Json json = Json::object();
    for (std::size_t index = 0; index < values.size(); ++index)
        json[values.schema()[index].key] = values[index];
    return {{"name", playerNameOf(bot)}, {"values", std::move(json)}};
}

RunResult resultIn(const Json& run, std::span<const Outcome> endings, const std::string& build) {
    RunResult result;
    result.outcome = textIn(run, "outcome");
    if (const auto ending = std::ranges::find(endings, result.outcome, &Outcome::name);
        ending != endings.end())
        result.died = ending->died;
    else if (result.outcome != kTimeLimit.name && result.outcome != kQuit.name)
        throw Fault(localised(
            "a run ended in {}, which is none of its endings. If that is new, read the project again",
            inQuotes(result.outcome)));
    const double seconds = numberIn(run, "duration").value_or(-1);
    if (seconds < 0 || seconds > kLongestRun)
        throw Fault(localised(R"("duration" must be a number from 0 to 10,000,000)"));
    result.duration = toGameTime(seconds);
    result.score = numberIn(run, "score").value_or(0);
    result.place = {NAN, NAN, numberIn(run, "speed").value_or(NAN)};
    result.position = {numberIn(run, "x"), numberIn(run, "y"), numberIn(run, "z")};
    result.tags = packedTagsIn(run, build);

    const auto& [x, y, z] = result.position;
    result.fingerprint =
        hashValue(std::array{seconds, result.score, x.value_or(0), y.value_or(0), z.value_or(0)},
                  hashText(result.outcome));
    return result;
}

std::optional<std::string> errorIn(const Json& answer) {
    const Json& error = memberOf(answer, "error");
    if (error.is_null())
        return std::nullopt;
    const Json& message = memberOf(error, "message");
    std::string words(cutTo(message.is_string() ? message.get_ref<const std::string&>() : "?", kLongestText));
    std::erase_if(words, [](unsigned char letter) { return letter < ' ' && letter != '\n'; });
    return words;
}

} // namespace feelbench::link
