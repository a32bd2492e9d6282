#include "presets/unity/import/Recognise.h"

#include "simcore/base/Ascii.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/unity/GameMapping.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace feelbench::unity {
namespace {

/// One known name of one of a role's fields.
struct Word {
    std::string spelling;
    std::string plain;
    const Param* param; ///< Null for a telltale.
};

struct Match {
    const Word* word;
    const Field* field;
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

/// A list counts once, and has no field.
auto plainNamesIn(const Component& component, std::string_view prefix) {
    std::vector<std::pair<std::string, const Field*>> names;
    for (const Field& field : component.fields) {
        std::string_view path = field.path;
        if (!path.starts_with(prefix))
            continue;
        path.remove_prefix(prefix.size());
        if (path.ends_with("[0]"))
            names.emplace_back(plainName(path.substr(0, path.size() - 3)), nullptr);
        else if (path.find('[') == std::string_view::npos)
            names.emplace_back(plainName(path), &field);
    }
    return names;
}

/// Each field and each parameter is matched at most once, and known names go before near misses.
std::vector<Match> matchFields(const Component& component, const std::vector<Word>& words, bool mayGuess,
                               std::string_view prefix = {}) {
    auto names = plainNamesIn(component, prefix);
    std::vector<Match> matches;
    for (const bool guess : {false, true})
        for (const Word& word : words) {
            const auto isTaken = [&word](const Match& match) {
                return match.word == &word || (word.param != nullptr && match.word->param == word.param);
            };
            if ((guess && !mayGuess) || std::ranges::any_of(matches, isTaken))
                continue;
            const auto found = std::ranges::find_if(names, [&](const auto& name) {
                const bool fits = word.param == nullptr || (name.second != nullptr && name.second->number);
                return fits && (guess ? isNearMiss(name.first, word.plain) : name.first == word.plain);
            });
            if (found != names.end()) {
                matches.push_back({&word, found->second, guess});
                names.erase(found);
            }
        }
    return matches;
}

std::size_t mentionsOf(std::string_view name, std::string_view code) {
    const auto isLetterAt = [code](std::size_t at) {
        return at < code.size() && (ascii::isLetterOrDigit(code[at]) || code[at] == '_');
    };
    std::size_t count = 0;
    for (std::size_t at = code.find(name); at != std::string_view::npos; at = code.find(name, at + 1)) {
        const std::size_t line = code.rfind('\n', at) + 1;
        const bool inComment = code.substr(line, at - line).find("//") != std::string_view::npos;
        count += !inComment && !isLetterAt(at - 1) && !isLetterAt(at + name.size()) ? 1 : 0;
    }
    return count;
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
        for (const Role& role : roles_) {
            if (role.leastFields == 0)
                continue;
            const auto matches = matchFields(*part.component, vocabularies_.at(role.name), true);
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
        // The scene's own objects come before what it spawns, and then the fullest match wins.
        std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& one) {
            return std::pair(one.part.object->kind == Object::Kind::InScene, one.score);
        });

        for (const auto& [part, role, score] : candidates) {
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

    /// Only its declaration names it, in its own script and in every other of the scene.
    bool isUnused(const Part& part, const Field& field) const {
        const std::string name = field.path.substr(0, field.path.find('.'));
        if (mentionsOf(name, part.component->source) != 1)
            return false;
        for (const Object& object : reading_.scene.objects)
            for (const Component& other : object.components)
                if (other.source.find('.' + name) != std::string::npos)
                    return false;
        return true;
    }

    void readFields(const Role& role, const Part& part) {
        const bool isScript = role.leastFields > 0;
        const std::string prefix = role.name == "InputManager" ? horizontalAxisIn(part) : "";
        std::set<const Field*> used;
        for (const auto& [word, field, guess] :
             matchFields(*part.component, vocabularies_.at(role.name), isScript, prefix)) {
            if (word->param == nullptr)
                continue;
            used.insert(field);
            if (isScript && isUnused(part, *field)) {
                reading_.ignore(part, *field, localised("it is declared and never used"));
                continue;
            }
            reading_.findings[word->param->key].sources.push_back({role.name, part, field});
            if (guess)
                guesses_[field] = word->spelling;
        }
        for (const Field& field : part.component->fields)
            if (isScript && field.number && !field.target && !used.contains(&field) &&
                !field.path.starts_with("m_") && field.path.find('[') == std::string::npos)
                reading_.ignore(part, field, localised("no parameter stands for it"));
    }

    /// Takes the value from the role that the parameter names first.
    void settle(const Param& param, Finding& finding) const {
        std::ranges::stable_sort(finding.sources, {}, [&param](const Source& source) {
            return std::ranges::find_if(param.unityFields, [&source](const std::string& alias) {
                return alias.starts_with(source.role + '.');
            });
        });
        const auto& [role, part, field, factor] = finding.sources.front();
        finding.value = field->number.value_or(0);
        finding.file = field->file.empty() ? part.object->file : field->file;
        finding.object = part.object->path;
        finding.field = field->path;
        if (const auto guess = guesses_.find(field); guess != guesses_.end()) {
            finding.guess = true;
            finding.remark(localised("Taken for a misspelling of {}.", guess->second));
        }
        for (const Part& twin : reading_.parts.at(role))
            if (const double other = twin.number(field->path, finding.value); other != finding.value) {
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
