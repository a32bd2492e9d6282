#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/games/tunnel/unity/Sizes.h"
#include "simcore/games/tunnel/unity/code/Inquiry.h"
#include "simcore/games/tunnel/unity/code/PieceMesh.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace feelbench::tunnel {
namespace {

using csharp::Instance;
using csharp::Value;

/// Without .meta files, nothing tells which class a script with no fields has.
bool knowsScriptsUnder(const unity::Reading& reading, const unity::Object& root) {
    const auto isUnknown = [](const unity::Component& one) {
        return one.type == "MonoBehaviour" && one.script == nullptr;
    };
    return std::ranges::none_of(reading.scene.objects, [&](const unity::Object& object) {
        return std::ranges::any_of(object.components, isUnknown) && reading.isWithin(object, root);
    });
}

/// `kind` is "obstacle" or "gate".
const unity::Object* prefabOf(const unity::Reading& reading, std::string_view kind) {
    return prefabIn(reading, *reading.part("WorldGenerator"), kind);
}

/// Whether its prefab and the scripts on that are known.
bool knowsItem(const unity::Reading& reading, std::string_view kind) {
    const unity::Object* prefab = prefabOf(reading, kind);
    return prefab != nullptr && knowsScriptsUnder(reading, *prefab);
}

/// A trial in which the car meets things.
class Meeting : public TunnelTrial {
public:
    /// A field of one of the scene's scripts, by its class and its name.
    using Name = std::pair<std::string_view, std::string_view>;
    using Fields = std::map<Name, Value>;

    explicit Meeting(Inquiry& inquiry) : TunnelTrial(inquiry.reading, {}), inquiry_(inquiry) {}

    /// One that is not known is taken to have the script of that name.
    Instance& spawnItem(std::string_view kind) {
        const auto others = std::ssize(scripts());
        const unity::Object* prefab = prefabOf(inquiry_.reading, kind);
        Instance& item = prefab != nullptr ? spawn(*prefab) : newObject(kind);
        for (const csharp::Class& declared : inquiry_.reading.scene.code->classes())
            if (equalIgnoringCase(declared.name, kind) && !knowsItem(inquiry_.reading, kind) &&
                std::ranges::count(scripts() | std::views::drop(others), &declared, &Instance::declared) == 0)
                addScript(item, declared.name);
        start();
        for (const Instance* script : scripts() | std::views::drop(others))
            inquiry_.classes.insert(script->declared);
        interpreter().takeRan();
        return item;
    }

    void touch(Instance& other, std::string_view message) {
        send(other, message, &car());
        send(car(), message, &other);
    }

    Fields fields() {
        Fields all;
        for (Instance* script : scripts())
            if (originOf(unity::gameObjectOf(script)) != nullptr)
                for (const Instance* holder : {script, &interpreter().staticsOf(script->type)})
                    for (const auto& [name, value] : holder->fields)
                        if (script->declared->member(name) != nullptr)
                            all.emplace(Name(script->type, name), value);
        return all;
    }

    bool hasEnded() {
        return record.reloaded || car().get("activeSelf") == Value(false) || pieceSpeed() == 0.0 ||
               csharp::numberOf(interpreter().staticsOf("Time").get("timeScale")) == 0.0;
    }

private:
    Inquiry& inquiry_;
};

/// Of the fields that have changed in the wanted way, the one whose name has any of `words`, or else the
/// first.
std::optional<Meeting::Name> likeliest(const Meeting::Fields& before, const Meeting::Fields& after,
                                       const auto& fits, std::initializer_list<std::string_view> words) {
    std::optional<Meeting::Name> found;
    for (const auto& [name, value] : before) {
        if (!after.contains(name) || !fits(value, after.at(name)))
            continue;
        const std::string plain = lowerCase(name.second);
        if (std::ranges::any_of(
                words, [&plain](std::string_view word) { return plain.find(word) != std::string::npos; }))
            return name;
        found = found.value_or(name);
    }
    return found;
}

/// The method in which that field was assigned.
std::string_view writerOf(const csharp::Interpreter::Ran& ran, std::string_view field) {
    for (const auto& [node, method] : ran)
        if (method != nullptr && node->kind != csharp::Node::Kind::Call && !node->children.empty() &&
            (*node)[0].text == field && !method->name.starts_with("On"))
            return method->name;
    return {};
}

/// Whether what `happen` does ends the run. The first to do so shows the game's flag.
bool ends(Inquiry& inquiry, std::string_view kind, const std::function<void(Meeting&, Instance&)>& happen) {
    Meeting meeting(inquiry);
    Instance& item = meeting.spawnItem(kind);
    const Meeting::Fields before = meeting.fields();
    happen(meeting, item);
    const csharp::Interpreter::Ran ran = meeting.interpreter().takeRan();
    if (!meeting.hasEnded())
        return false;
    inquiry.explain(ran);
    const Meeting::Fields after = meeting.fields();
    const auto flipped = [](const Value& was, const Value& is) {
        return std::holds_alternative<bool>(is) && was != is;
    };
    if (const auto flag = likeliest(before, after, flipped, {"over", "dead", "alive"});
        flag && inquiry.endsRun.empty()) {
        inquiry.reading.hooks[std::string(unity::Hook::kGameOver)] = {
            std::string(flag->first), std::string(flag->second),
            csharp::isTrue(after.at(*flag)) ? 1.0 : -1.0};
        inquiry.endsRun = writerOf(ran, flag->second);
    }
    return true;
}

void turnOver(Meeting& meeting, Instance& /*item*/) {
    for (Instance* piece : meeting.pieces())
        meeting.send(meeting.car(), "OnTriggerEnter", piece);
    meeting.answerWith("Raycast", true);
    meeting.answerWith("up", csharp::Vector{0, -1, 0});
    for (const char* angles : {"eulerAngles", "localEulerAngles"})
        meeting.car().fields[angles] = csharp::Vector{0, 0, 180};
    meeting.frame(meeting.car());
}

void readDeaths(Inquiry& inquiry) {
    const auto hit = [](Meeting& meeting, Instance& item) { meeting.touch(item, "OnCollisionEnter"); };
    const auto enter = [](Meeting& meeting, Instance& item) { meeting.touch(item, "OnTriggerEnter"); };
    if (!ends(inquiry, "obstacle", hit) && !ends(inquiry, "obstacle", enter)) {
        inquiry.differ("GameManager", localised("Hitting an obstacle was not seen to end a run, as it does "
                                                "here. Check whether gate frames and flipping kill."));
        return;
    }
    if (!inquiry.reading.hooks.contains(std::string(unity::Hook::kGameOver)))
        inquiry.reading.warnings.push_back(localised(
            "no flag was seen to change on a death, so the Run Logger needs a call of RunLogger.End"));
    if (const bool kills = ends(inquiry, "obstacle", turnOver);
        kills || knowsScriptsUnder(inquiry.reading, *inquiry.reading.part("Car")->object))
        inquiry.fix("game.flipKills", kills ? 1 : 0);
    else
        inquiry.differ("Car", localised("A script on its car is not known, so whether flipping kills could "
                                        "not be told. Check that."));
    if (knowsItem(inquiry.reading, "gate"))
        inquiry.fix("game.gateFrameKills", ends(inquiry, "gate", hit) ? 1 : 0);
    else if (inquiry.reading.find("game.gateFrameKills") == nullptr)
        inquiry.differ("WorldGenerator", localised("Its gate prefab could not be read, so whether a gate's "
                                                   "frame kills could not be told. Check that."));
}

constexpr int kGates = 20;

/// Each value that a gate might change, before the first gate and after each, by key.
std::map<std::string, std::vector<double>> passGates(Inquiry& inquiry, Meeting& meeting) {
    std::map<std::string, std::vector<double>> series;
    for (int gate = 0; gate <= kGates; ++gate) {
        for (const auto& [key, finding] : inquiry.reading.findings)
            if (const auto value = key == "movement.speed" ? meeting.pieceSpeed() : meeting.valueOf(key))
                series[key].push_back(*value);
        meeting.touch(meeting.spawnItem("gate"), "OnTriggerEnter");
        inquiry.explain(meeting.interpreter().takeRan());
    }
    return series;
}

void readGateEffects(Inquiry& inquiry) {
    struct Effect {
        const char* key;
        double sign;
    };
    const std::map<std::string, Effect> effects{{"movement.speed", {"gate.addsSpeed", 1}},
                                                {"world.startObstacleChance", {"gate.lowersChance", -1}},
                                                {"world.gateChance", {"gate.raisesGateChance", 1}}};
    Meeting meeting(inquiry);
    for (const auto& [key, values] : passGates(inquiry, meeting)) {
        const double step = (values.back() - values.front()) / kGates;
        const auto effect = effects.find(key);
        if (effect != effects.end())
            inquiry.fix(effect->second.key, step * effect->second.sign + 0.0);
        if (step == 0)
            continue;
        const auto isUneven = [step](double a, double b) { return !isAbout(b - a, step); };
        if (effect == effects.end())
            inquiry.differ("WorldGenerator",
                           localised("Each gate changes {} by {:+.3g}. Here it stays as it is.",
                                     inquiry.fieldOf(key), step));
        else if (std::ranges::adjacent_find(values, isUneven) != values.end())
            inquiry.differ("WorldGenerator", localised("Gates change {} by uneven steps. Here each changes "
                                                       "it by {:+.3g}, the mean of the first {}.",
                                                       inquiry.fieldOf(key), step, kGates));
    }
}

/// It matters only where gates change the chances, as a piece keeps those that it was built with.
void readBuildingLag(Inquiry& inquiry) {
    if (inquiry.valueOf("gate.lowersChance") == 0 && inquiry.valueOf("gate.raisesGateChance") == 0)
        return;
    TunnelTrial trial(inquiry.reading, {});
    const std::vector<PieceMesh> ground = pieceMeshesOf(trial);
    if (ground.empty())
        return;
    constexpr int kFurthest = 200; // m
    const std::size_t built = trial.record.meshes.size();
    int metres = 0;
    for (; metres < kFurthest && trial.record.meshes.size() == built; ++metres)
        trial.passAPiece(1);
    if (const double lag = std::floor(metres - ground.front().length()); metres < kFurthest && lag > 1)
        inquiry.differ("WorldGenerator", localised("It builds each piece {:g} m later than here, so a gate "
                                                   "in that stretch changes the chances one piece sooner.",
                                                   lag));
}

void readScoring(Inquiry& inquiry) {
    Meeting meeting(inquiry);
    Instance& gate = meeting.spawnItem("gate");
    const Meeting::Fields before = meeting.fields();
    meeting.touch(gate, "OnTriggerEnter");
    const Meeting::Fields after = meeting.fields();
    const auto rose = [](const Value& was, const Value& is) {
        return !std::holds_alternative<bool>(is) && csharp::numberOf(is) > csharp::numberOf(was);
    };
    const auto score = likeliest(before, after, rose, {"score", "point"});
    if (!score) {
        inquiry.differ("GameManager", localised("Touching a gate's trigger was not seen to score. Check when "
                                                "a gate scores, and what it changes."));
        return;
    }
    const double points =
        csharp::numberOf(after.at(*score)).value_or(0) - csharp::numberOf(before.at(*score)).value_or(0);
    inquiry.reading.hooks[std::string(unity::Hook::kScore)] = {std::string(score->first),
                                                               std::string(score->second), points};
    inquiry.scores = writerOf(meeting.interpreter().takeRan(), score->second);
    inquiry.fix("gate.scoresOnTouch", 1);
    if (points != 1)
        inquiry.differ("GameManager", localised("A gate is worth {:g} points, and here 1.", points));
    meeting.touch(gate, "OnTriggerEnter");
    if (meeting.fields().at(*score) != after.at(*score))
        inquiry.differ(
            "GameManager",
            localised(
                "A gate scores again for each of the car's colliders that touches it. Here it scores once."));
    readGateEffects(inquiry);
    readBuildingLag(inquiry);
}

} // namespace

void tryTouching(Inquiry& inquiry) {
    readDeaths(inquiry);
    readScoring(inquiry);
}

} // namespace feelbench::tunnel
