#include "presets/unity/export/BalanceClass.h"

#include "presets/games/AddedGame.h"
#include "presets/games/AddedGameScripts.h"
#include "simcore/base/Ascii.h"
#include "simcore/base/Colour.h"
#include "simcore/base/Localised.h"
#include "simcore/files/Unicode.h"
#include "simcore/unity/GameMapping.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace feelbench::unity {
namespace {

std::string typeOf(const Param& param) {
    switch (param.type) {
    case ParamType::Choice: return capitalised(fieldNameOf(param));
    case ParamType::Colour: return "Color";
    case ParamType::Int: return param.limits.min < INT32_MIN || param.limits.max > INT32_MAX ? "long" : "int";
    default: return std::string(nameOf(param.type));
    }
}

std::vector<std::string> membersOfEnum(const Param& param) {
    std::vector<std::string> names;
    for (const std::string& choice : param.choices) {
        std::string name = typeNameFrom(choice);
        while (std::ranges::count(names, name) > 0)
            name += '_';
        names.push_back(std::move(name));
    }
    return names;
}

std::string literalOf(const Param& param, double value) {
    switch (param.type) {
    case ParamType::Float: return param.format(value) + "f";
    case ParamType::Choice:
        return typeOf(param) + "." + membersOfEnum(param).at(static_cast<std::size_t>(value));
    case ParamType::Colour: {
        const Colour colour = Colour::fromRgb(static_cast<std::uint32_t>(value));
        return fmt::format("new Color({} / 255f, {} / 255f, {} / 255f, 1f)", colour.r, colour.g, colour.b);
    }
    default: return param.format(value);
    }
}

std::string enumOf(const Param& param) {
    return fmt::format("        public enum {} {{ {} }}\n", typeOf(param),
                       fmt::join(membersOfEnum(param), ", "));
}

std::string fieldOf(const Param& param) {
    const std::string tooltip =
        param.unit.empty() ? param.help : fmt::format("{} ({})", param.help, localised(param.unit));
    std::string text = fmt::format("        [Tooltip({})]\n", asciiLiteral(tooltip));
    // A project's field without a [Range] has limits that no slider could span.
    if (param.isNumber() && (param.exportName.empty() || param.slider == param.limits))
        text += fmt::format("        [Range({}, {})]\n", literalOf(param, param.limits.min),
                            literalOf(param, param.limits.max));
    return text + fmt::format("        public {} {} = {};\n", typeOf(param), fieldNameOf(param),
                              literalOf(param, param.defaultValue));
}

std::string readOutOf(const ExportTraits::ReadOut& readOut) {
    std::string text = fmt::format("            new ReadOut({}, ", asciiLiteral(readOut.label));
    for (const char letter : readOut.expression)
        text += letter == '\n' ? "\n            " : std::string(1, letter);
    return text + "),\n";
}

} // namespace

ExportTraits exportTraitsOf(const GameDescription& game) {
    ExportTraits traits = game.abilities().unity ? game.abilities().unity->exportTraits() : ExportTraits();
    if (traits.className.empty())
        traits.className = typeNameFrom(game.info().id) + "GameBalance";
    if (asAdded(&game) != nullptr)
        traits.scripts = addedGameScripts();
    return traits;
}

std::string fieldNameOf(const Param& param) {
    if (!param.exportName.empty())
        return param.exportName;
    std::string name;
    bool startsWord = false;
    for (const char letter : param.key) {
        if (letter != '.')
            name += startsWord ? ascii::upperCase(letter) : letter;
        startsWord = letter == '.';
    }
    return name;
}

std::string balanceClass(const GameDescription& game) {
    std::string enums;
    std::string fields;
    std::string_view group;
    for (const Param& param : game.schema()) {
        if (param.type == ParamType::Choice)
            enums += enumOf(param);
        fields += '\n';
        if (std::exchange(group, param.group) != param.group)
            fields += fmt::format("        [Header({})]\n", asciiLiteral(param.group));
        fields += fieldOf(param);
    }

    const ExportTraits traits = exportTraitsOf(game);
    std::string readOuts;
    for (const ExportTraits::ReadOut& readOut : traits.readOuts)
        readOuts += readOutOf(readOut);

    // Inside the namespace, a `using` goes before a global class of the project's with the same name.
    return fmt::format(R"(namespace Feelbench
{{
    using System;
    using UnityEngine;

    [CreateAssetMenu(fileName = "{0}", menuName = "Feelbench/{0}")]
    public class {0} : Balance
    {{
{1}{2}
        public {0}()
        {{
            game = {3};
        }}

        public override Wiring Wiring => {0}Wiring.Project;

        public override ReadOut[] ReadOuts => new ReadOut[]
        {{
{4}        }};
    }}
}}
)",
                       traits.className, enums, fields, asciiLiteral(game.info().id), readOuts);
}

} // namespace feelbench::unity
