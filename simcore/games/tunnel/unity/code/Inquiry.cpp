#include "simcore/games/tunnel/unity/code/Inquiry.h"

#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/games/tunnel/Parameters.h"

#include <algorithm>
#include <cmath>

namespace feelbench::tunnel {
namespace {

using unity::Finding;
using unity::Source;

/// Without the noise in a float's last digits.
double tidied(double value) {
    return parseNumber(fmt::format("{:.5g}", value)).value_or(value);
}

} // namespace

bool isAbout(double a, double b) {
    return std::abs(a - b) <= 1e-3 * std::max({std::abs(a), std::abs(b), 1e-2});
}

double Inquiry::valueOf(const std::string& key) const {
    const Schema& schema = parameters().schema;
    const Finding* finding = reading.find(key);
    return finding != nullptr ? finding->value : schema[schema.indexOf(key)].defaultValue;
}

std::string_view Inquiry::fieldOf(const std::string& key) const {
    const Finding* finding = reading.find(key);
    if (finding == nullptr || finding->sources.empty() ||
        finding->sources.front().part.component->script == nullptr)
        return {};
    std::string_view path = finding->sources.front().path;
    if (path.ends_with(".x") || path.ends_with(".y"))
        path.remove_suffix(2);
    path.remove_prefix(path.find_last_of(".<") + 1);
    return path.substr(0, path.find('>'));
}

Finding& Inquiry::fix(const std::string& key, double value, std::string_view note) {
    if (const Finding* old = reading.find(key))
        for (const Source& source : old->sources)
            reading.ignore(source.part, *source.field, localised("changing it does not change the game"));
    Finding& finding = reading.derive(key, tidied(value), *reading.part("WorldGenerator")->object,
                                      note.empty() ? localised("Seen by running the scripts.") : note);
    finding.fixedByCode = true;
    return finding;
}

/// The fields that were taken for it by their names, and then any that hold its value.
std::vector<Source> Inquiry::suspectsFor(const std::string& key, double value) const {
    const Finding* finding = reading.find(key);
    std::vector<Source> suspects = finding != nullptr ? finding->sources : std::vector<Source>();
    const auto isTaken = [this](const unity::Field& field) {
        return std::ranges::any_of(reading.findings, [&field](const auto& entry) {
            return std::ranges::count(entry.second.sources, &field, &Source::field) > 0;
        });
    };
    for (const auto& [role, parts] : reading.parts)
        for (const unity::Field& field : parts.front().component->fields)
            if (parts.front().component->script != nullptr && field.number &&
                isAbout(std::abs(*field.number), value) && field.origin != unity::Field::Origin::Stale &&
                !isTaken(field))
                suspects.push_back({role, parts.front(), &field});
    return suspects;
}

bool Inquiry::settle(const std::string& key, const Measure& measure) {
    const auto value = measure({});
    if (!value || !std::isfinite(*value))
        return false;
    for (Source& source : suspectsFor(key, *value)) {
        const double held = source.field->number.value_or(0);
        const double other = held != 0 ? 2 * held : 1;
        const double then = measure({.field = &source, .number = other}).value_or(0);
        if (then == 0 || isAbout(then, *value))
            continue;
        if (!isAbout(then * held, *value * other)) {
            differ(source.role,
                   localised(
                       "{} is {:g}, but the game starts as if it were {:g}. Here it is taken as it stands.",
                       source.path, held, tidied(*value)));
            return true;
        }
        source.factor = tidied(other / then);
        Finding* known = reading.find(key);
        if (known != nullptr && known->sources.size() == 1 && known->sources.front().field == source.field &&
            known->sources.front().factor == source.factor)
            return true;
        if (known != nullptr)
            std::erase_if(known->sources, [&source](const Source& one) { return one.field == source.field; });
        std::erase_if(reading.ignored, [&source](const unity::Ignored& one) {
            return one.object == source.part.object->path && one.field == source.path;
        });
        Finding& finding = fix(key, held / source.factor);
        finding.object = source.part.object->path;
        finding.field = source.path;
        finding.fixedByCode = source.field->origin == unity::Field::Origin::Code;
        finding.sources = {source};
        return true;
    }
    fix(key, *value, localised("Seen by running the scripts. No field of the scene sets it."));
    return true;
}

void Inquiry::differ(const std::string& role, std::string text) {
    const unity::Part* part = reading.part(role);
    const csharp::Class* script = part != nullptr ? part->component->script : nullptr;
    reading.differences.push_back({std::move(text), script != nullptr ? std::string(script->file) : ""});
}

void Inquiry::explain(const csharp::Interpreter::Ran& ran, std::optional<std::set<std::string_view>> fields) {
    // A coroutine was run only up to its first wait.
    for (const auto& [node, method] : ran)
        if (node->kind != csharp::Node::Kind::Unread && method != nullptr &&
            (fields ? node->kind != csharp::Node::Kind::Call && fields->contains((*node)[0].text)
                    : method->result.name != "IEnumerator"))
            explained_.insert(node);
}

} // namespace feelbench::tunnel
