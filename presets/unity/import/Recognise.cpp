#include "presets/unity/import/Recognise.h"

#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/unity/GameMapping.h"
#include "simcore/unity/csharp/Code.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

namespace feelbench::unity {
namespace {

/// One known name of one of a role's fields.
struct Word {
    std::string spelling;
    std::string plain;
    const Param* param; ///< Null for a telltale.
};

/// A field that a component has, itself or in an asset that it refers to.
struct Offer {
    const Field* field;
    const Component* holder;
    std::string path;
};

struct Match {
    const Word* word;
    Offer offer;
    bool guess;
};

std::vector<Word> vocabularyOf(const Role& role, const Schema& schema) {
    std::vector<Word> words;
    for (const Param& param : schema)
        for (const std::string& alias : param.unityFields)
            if (alias.starts_with(role.name + '.')) {
                const std::string spelling = alias.substr(role.name.size() + 1);
                words.push_back({spelling, plainName(spelling), &param});
            }
    for (const std::string& telltale : role.telltales)
        words.push_back({telltale, plainName(telltale), nullptr});
    return words;
}

/// Short names are too close to other words to be guessed at, and x is no misspelling of y.
bool isNearMiss(std::string_view name, std::string_view known) {
    const auto member = [](std::string_view path) {
        return path.substr(std::min(path.find('.'), path.size()));
    };
    const std::size_t allowed = known.size() >= 9 ? 2 : known.size() >= 6 ? 1 : 0;
    return name.size() + allowed >= known.size() && name.size() <= known.size() + allowed &&
           name.front() == known.front() && member(name) == member(known) &&
           editDistance(name, known) <= allowed;
}

std::vector<Offer> offersOf(const Component& component, const Snapshot& scene) {
    std::vector<Offer> offers;
    for (const Field& field : component.fields)
        offers.push_back({&field, &component, field.path});
    for (const Field& reference : component.fields) {
        const Object* asset = reference.target ? &scene.objects[*reference.target] : nullptr;
        if (asset == nullptr || asset->kind != Object::Kind::Asset ||
            reference.origin == Field::Origin::Stale || reference.path.ends_with(']'))
            continue;
        for (const Component& settings : asset->components)
            for (const Field& field : settings.fields)
                offers.push_back({&field, &settings, reference.path + '.' + field.path});
    }
    return offers;
}

/// The plain names that the offers go by: whole paths first, and then what follows each dot. A list counts
/// once.
auto namesOf(std::span<const Offer> offers, std::string_view prefix, bool isScript) {
    std::vector<std::pair<std::string, const Offer*>> names;
    for (const Offer& offer : offers) {
        std::string_view path = offer.path;
        path.remove_suffix(path.ends_with("[0]") ? 3 : 0);
        if (path.starts_with(prefix) && path.find('[', prefix.size()) == std::string_view::npos)
            names.emplace_back(plainName(path.substr(prefix.size())), &offer);
    }
    for (std::size_t index = 0; isScript && index < names.size(); ++index)
        if (const auto [name, offer] = names[index]; name.find('.') != std::string::npos)
            names.emplace_back(name.substr(name.find('.') + 1), offer);
    return names;
}

/// Each field and each parameter is matched at most once, and known names go before near misses.
std::vector<Match> matchFields(std::span<const Offer> offers, const std::vector<Word>& words, bool isScript,
                               std::string_view prefix = {}) {
    auto names = namesOf(offers, prefix, isScript);
    std::vector<Match> matches;
    for (const bool guess : {false, true})
        for (const Word& word : words) {
            const auto isTaken = [&word](const Match& match) {
                return match.word == &word || (word.param != nullptr && match.word->param == word.param);
            };
            if ((guess && !isScript) || std::ranges::any_of(matches, isTaken))
                continue;
            const auto found = std::ranges::find_if(names, [&](const auto& entry) {
                const auto& [name, offer] = entry;
                const bool fits =
                    word.param == nullptr || (offer->field->number && !offer->path.ends_with(']'));
                return fits && (guess ? isNearMiss(name, word.plain) : name == word.plain);
            });
            if (found == names.end())
                continue;
            const Offer* taken = found->second;
            matches.push_back({&word, *taken, guess});
            std::erase_if(names, [taken](const auto& entry) { return entry.second == taken; });
        }
    return matches;
}

/// The start of the paths of the axis that the keys steer with. A joystick's has the same name.
std::string horizontalAxisIn(const Part& settings) {
    for (int index = 0;; ++index) {
        std::string prefix = fmt::format("m_Axes[{}].", index);
        const Field* name = settings.field(prefix + "m_Name");
        if (name == nullptr || (name->text == "Horizontal" && settings.number(prefix + "type", 0) == 0))
            return prefix;
    }
}

class Recogniser {
public:
    Recogniser(const Snapshot& scene, const GameDescription& game)
        : reading_{scene}, schema_(game.schema()), roles_(game.abilities().unity->roles()) {
        for (const Role& role : roles_)
            vocabularies_[role.name] = vocabularyOf(role, schema_);
    }

    Reading read() && {
        castScripts();
        for (const Role& role : roles_) {
            if (role.leastFields == 0)
                castBuiltIn(role);
            if (const Part* part = reading_.part(role.name))
                readFields(role, *part);
        }
        for (const Param& param : schema_)
            if (Finding* finding = reading_.find(param.key))
                settle(param, *finding);
        return std::move(reading_);
    }

private:
    struct Candidate {
        Part part;
        const Role* role = nullptr;
        int score = 0;
    };

    Candidate bestRoleFor(const Part& part) const {
        Candidate best{part};
        const std::vector<Offer> offers = offersOf(*part.component, reading_.scene);
        for (const Role& role : roles_) {
            if (role.leastFields == 0)
                continue;
            const auto matches = matchFields(offers, vocabularies_.at(role.name), true);
            const bool hasValue = std::ranges::any_of(
                matches, [](const Match& match) { return match.word->param != nullptr && !match.guess; });
            const int score = static_cast<int>(matches.size()) +
                              (equalIgnoringCase(part.component->className, role.name) ? 1 : 0);
            // On a tie, the script is the role that asks for less: it has more of that one.
            const bool better = score > best.score || (score == best.score && best.role != nullptr &&
                                                       role.leastFields < best.role->leastFields);
            if (hasValue && score >= role.leastFields && better)
                best = {part, &role, score};
        }
        return best;
    }

    /// Why a script that fits a role does not get it, or nothing if it does.
    std::string objectionTo(const Part& part, const Role& role) const {
        if (!part.object->active)
            return localised("the object is inactive");
        if (!part.component->enabled)
            return localised("the component is disabled");
        const Part* chosen = reading_.part(role.name);
        return chosen != nullptr ? localised("the one on {} is used", chosen->object->path) : "";
    }

    void castScripts() {
        std::vector<Candidate> candidates;
        for (const Object& object : reading_.scene.objects)
            for (const Component& component : object.components)
                if (component.type == "MonoBehaviour")
                    if (const Candidate one = bestRoleFor({&object, &component}); one.role != nullptr)
                        candidates.push_back(one);
        // The scene's own objects come before what it spawns and its assets, and then the fullest match wins.
        std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& one) {
            return std::pair(one.part.object->kind == Object::Kind::InScene, one.score);
        });

        for (const auto& [part, role, score] : candidates) {
            if (part.object->kind == Object::Kind::Asset && reading_.part(role->name) != nullptr)
                continue; // it is read through the script that refers to it
            const std::string reason = objectionTo(part, *role);
            if (reason.empty())
                reading_.parts[role->name].push_back(part);
            else
                reading_.ignored.push_back({part.object->file, part.object->path, role->name, "", reason});
        }
    }

    void castBuiltIn(const Role& role) {
        const Part* owner = reading_.part(role.belongsTo);
        const auto belongs = [&](const Object& object) {
            return role.belongsTo.empty() ||
                   (owner != nullptr &&
                    (reading_.isWithin(object, *owner->object) || reading_.isWithin(*owner->object, object)));
        };
        for (const Object& object : reading_.scene.objects)
            for (const Component& component : object.components)
                if (component.type == role.name && component.enabled && object.active && belongs(object))
                    reading_.parts[role.name].push_back({&object, &component});
    }

    bool isUnused(const Offer& offer) const {
        const csharp::Class* script = offer.holder->script;
        const std::string name = offer.field->path.substr(0, offer.field->path.find('.'));
        for (const csharp::Class* declared = script; declared != nullptr; declared = declared->base)
            for (const csharp::Member& member : declared->members)
                if (member.storedName() == name)
                    return !reading_.scene.code->uses(*script, member);
        return false;
    }

    void readFields(const Role& role, const Part& part) {
        const bool isScript = role.leastFields > 0;
        const std::string prefix = role.name == "InputManager" ? horizontalAxisIn(part) : "";
        std::vector<Offer> offers = offersOf(*part.component, reading_.scene);
        std::erase_if(offers, [](const Offer& offer) { return offer.field->origin == Field::Origin::Stale; });
        std::set<const Field*> used;
        for (const auto& [word, offer, guess] :
             matchFields(offers, vocabularies_.at(role.name), isScript, prefix)) {
            if (word->param == nullptr)
                continue;
            used.insert(offer.field);
            if (isUnused(offer)) {
                reading_.ignore(part, *offer.field, localised("it is declared and never used"));
                continue;
            }
            reading_.findings[word->param->key].sources.push_back(
                {role.name, part, offer.field, 1, offer.path});
            if (guess)
                guesses_[offer.field] = word->spelling;
        }
        for (const Field& field : part.component->fields) {
            if (!isScript || !field.number || used.contains(&field) || field.origin == Field::Origin::Code ||
                field.path.starts_with("m_") || field.path.find('[') != std::string::npos)
                continue;
            reading_.ignore(part, field,
                            field.origin == Field::Origin::Stale
                                ? localised("the script no longer reads it from the file")
                                : localised("no parameter stands for it"));
        }
    }

    /// Takes the value from the role that the parameter names first.
    void settle(const Param& param, Finding& finding) const {
        std::ranges::stable_sort(finding.sources, {}, [&param](const Source& source) {
            return std::ranges::find_if(param.unityFields, [&source](const std::string& alias) {
                return alias.starts_with(source.role + '.');
            });
        });
        const auto& [role, part, field, factor, path] = finding.sources.front();
        finding.value = field->number.value_or(0);
        finding.file = field->file.empty() ? part.object->file : field->file;
        finding.object = part.object->path;
        finding.field = path;
        finding.fixedByCode = field->origin == Field::Origin::Code;
        if (field->origin == Field::Origin::Code)
            finding.remark(localised("From the C#. To tune it, make the field public or [SerializeField]."));
        if (field->origin == Field::Origin::Initialiser)
            finding.remark(localised("From the C#, as the scene was saved before the field was added."));
        if (const auto guess = guesses_.find(field); guess != guesses_.end()) {
            finding.guess = true;
            finding.remark(localised("Taken for a misspelling of {}.", guess->second));
        }
        for (const Part& twin : reading_.parts.at(role))
            if (const double other = twin.number(path, finding.value);
                twin.component != part.component && other != finding.value) {
                finding.flag(localised("{} has {} instead.", twin.object->path, other));
                break;
            }
    }

    Reading reading_;
    const Schema& schema_;
    std::vector<Role> roles_;
    std::map<std::string, std::vector<Word>> vocabularies_;
    std::map<const Field*, std::string> guesses_;
};

} // namespace

Reading recognise(const Snapshot& scene, const GameDescription& game) {
    return Recogniser(scene, game).read();
}

} // namespace feelbench::unity
