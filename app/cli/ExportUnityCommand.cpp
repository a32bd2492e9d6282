#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "presets/Files.h"
#include "presets/unity/Export.h"
#include "simcore/base/InputError.h"

namespace feelbench::cli {

int run(const ExportUnityArguments& arguments) {
    const auto files = unity::planExport(arguments.preset.resolve(), pathFromText(arguments.folder));
    for (const unity::ExportFile& file : files)
        if (file.foreign && !arguments.force)
            throw InputError(textOf(file.path) +
                             ": Feelbench did not write this file. Choose another folder, or "
                             "replace it with --force");
    unity::writeExport(files);

    Json paths = Json::array();
    Table table;
    for (const unity::ExportFile& file : files) {
        paths.push_back(textOf(file.path));
        table.push_back({file.unchanged ? "unchanged" : "written", textOf(file.path)});
    }
    if (arguments.json)
        print(Json{{"files", paths}});
    else
        print(table);
    return kDone;
}

} // namespace feelbench::cli
