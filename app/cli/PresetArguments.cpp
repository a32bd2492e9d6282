#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "presets/Files.h"
#include "simcore/base/InputError.h"

namespace feelbench::cli {
namespace {

Preset resolveAndWarn(const std::string& argument, const Workspace& workspace) {
    std::vector<std::string> warnings;
    try {
        Preset preset = resolvePreset(argument, workspace, builtInGames(), warnings);
        std::ranges::for_each(warnings, warn);
        return preset;
    } catch (const InputError&) {
        std::ranges::for_each(warnings, warn);
        throw;
    }
}

} // namespace

Preset PresetArguments::resolve() const {
    Preset resolved = resolveAndWarn(preset, workspace.empty() ? Workspace::usersOwn()
                                                               : Workspace{pathFromText(workspace)});
    try {
        resolved.values = resolved.values.with(assignments);
    } catch (const InputError& error) {
        throw InputError(std::string("--set: ") + error.what());
    }
    return resolved;
}

} // namespace feelbench::cli
