#include "simcore/base/Localised.h"
#include "simcore/games/tunnel/Parameters.h"
#include "simcore/games/tunnel/unity/ExportTraits.h"
#include "simcore/games/tunnel/unity/code/Inquiry.h"

#include <algorithm>

namespace feelbench::tunnel {
namespace {

using csharp::Method;
using csharp::Node;

/// The names of the fields on which a run depends.
std::set<std::string_view> watchedFields(const Inquiry& inquiry) {
    std::set<std::string_view> fields;
    for (const Param& param : parameters().schema)
        if (param.affects == Affects::Gameplay)
            fields.insert(inquiry.fieldOf(param.key));
    if (const auto hook = inquiry.reading.hooks.find(std::string(kPieceSpeed));
        hook != inquiry.reading.hooks.end())
        fields.insert(hook->second.field);
    fields.erase("");
    return fields;
}

bool isLocal(const Node& target, const Method& method) {
    bool declared = std::ranges::count(method.parameters, target.text, &Method::Parameter::name) > 0;
    method.body().forEach([&](const Node& node) {
        declared = declared || (node.kind == Node::Kind::Declare && node.text == target.text);
    });
    return declared && target.kind == Node::Kind::Name;
}

/// Of Unity's own settings that bear on a run. Pausing and going on do not.
bool setsTheEngine(const Node& assignment) {
    const Node& target = assignment[0];
    const std::string_view value = assignment.children.back().text;
    if (target.kind != Node::Kind::Member)
        return false;
    if (target.text == "timeScale")
        return value.find_first_not_of("01.f") != std::string_view::npos || assignment.text != "=";
    constexpr std::array kSettings{"gravity",     "fixedDeltaTime", "mass",       "centerOfMass", "drag",
                                   "angularDrag", "constraints",    "useGravity", "isKinematic"};
    return std::ranges::count(kSettings, target.text) > 0;
}

/// What a statement does that no trial has accounted for, if anything.
std::string leftoverIn(const Node& node, const Method& method, const Inquiry& inquiry,
                       const std::set<std::string_view>& watched, bool runsLater) {
    if (inquiry.isExplained(node))
        return "";
    if (node.kind == Node::Kind::Assign || node.kind == Node::Kind::Step) {
        if (setsTheEngine(node))
            return localised("Its code sets {}. Here that is as the scene has it.", node[0].text);
        if (runsLater && watched.contains(node[0].text) && !isLocal(node[0], method))
            return localised("Its code changes {} during a run, in {}. That does not happen here.",
                             node[0].text, method.name);
    }
    if (node.kind != Node::Kind::Call || !runsLater)
        return "";
    if (node[0].text == inquiry.endsRun && !inquiry.endsRun.empty())
        return localised("Its code can also end a run in {}. That does not happen here.", method.name);
    if (node[0].text == inquiry.scores && !inquiry.scores.empty())
        return localised("Its code can also score in {}. That does not happen here.", method.name);
    return "";
}

} // namespace

void listLeftovers(Inquiry& inquiry) {
    std::map<std::pair<std::string_view, std::string>, int> found; // the first line, by file and text
    TunnelTrial trial(inquiry.reading, {});
    for (const char* role : {"WorldGenerator", "Car"})
        trial.frame(trial.objectOfRole(role));
    trial.pieceSpeed();
    for (const auto& [node, method] : trial.interpreter().takeRan())
        if (node->kind == Node::Kind::Unread && method != nullptr)
            found.emplace(
                std::pair(method->file,
                          localised("A statement in {} was not understood, and was skipped.", method->name)),
                node->line);

    for (const csharp::Instance* script : trial.scripts())
        inquiry.classes.insert(script->declared);
    const std::set<std::string_view> watched = watchedFields(inquiry);
    for (const csharp::Class* script : inquiry.classes)
        for (const csharp::Class* declared = script; declared != nullptr; declared = declared->base) {
            const std::vector<const Method*> later = csharp::liveMethodsOf(*declared, true);
            for (const Method* method : csharp::liveMethodsOf(*declared))
                method->body().forEach([&](const Node& node) {
                    if (std::string text = leftoverIn(node, *method, inquiry, watched,
                                                      std::ranges::count(later, method) > 0);
                        !text.empty())
                        found.emplace(std::pair(method->file, std::move(text)), node.line);
                });
        }
    for (const auto& [what, line] : found)
        inquiry.reading.differences.push_back({what.second, std::string(what.first), line});
}

} // namespace feelbench::tunnel
