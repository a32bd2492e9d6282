#pragma once

#include "presets/Preset.h"
#include "presets/unity/FieldPlace.h"
#include "simcore/unity/Reading.h"

namespace feelbench::unity {

struct ImportedValue {
    const Param* param;
    Finding finding; ///< Without its sources, which pointed into the scene.
};

/// A field that an imported value can be written back to.
struct Destination {
    FieldPlace place;
    std::string object;
    FieldLink link;
};

/// A preset that has been read from Unity and not yet saved, with all that is needed to judge it.
struct Review {
    Preset preset;
    std::string scene;
    std::vector<std::string> scenes{}; ///< All that hold this game.
    std::string rules{};
    std::string evidence{};
    std::vector<ImportedValue> imported{};
    std::vector<const Param*> defaulted{};
    std::vector<Ignored> ignored{};
    std::vector<std::string> warnings{};
    std::vector<Difference> differences{};
    std::filesystem::path root{};                                   ///< Of the project.
    std::map<std::string, std::vector<Destination>> destinations{}; ///< By key. Each wheel has its own.

    /// Makes the preset that project's, with the imported values as the project's own.
    void linkTo(ProjectLink link);

    /// Whether no field holds it, so that the designer may know better what the project does.
    bool isOpenToChoice(const Param& param) const;

    /// Says what the project does. Throws InputError, and then changes nothing.
    void choose(const Param& param, double value);

    std::string textOf(const Param& param) const {
        return param.formatWithUnit(preset.values.get(param.key));
    }
};

/// Turns what was found into playable values. Whatever has to be changed for that is flagged.
Review reviewOf(Reading reading, const GameDescription& game, const std::string& name);

/// What a preset needs to remember so that its values can be sent back.
ProjectLink linkOf(const Reading& reading, const GameDescription& game, const std::string& name);

} // namespace feelbench::unity
