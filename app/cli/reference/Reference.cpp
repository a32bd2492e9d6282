#include "app/cli/reference/Reference.h"

#include "simcore/base/InputError.h"
#include "simcore/files/Files.h"

namespace feelbench::cli {
namespace {

std::string pageNamed(const std::string& name, const Program& program) {
    if (name == "commands.md")
        return commandsPage(program);
    if (name == "parameters.md")
        return parametersPage();
    if (name == "feelbench-cli.1")
        return commandLineManPage(program);
    if (name == "feelbench.1")
        return windowManPage(program);
    throw InputError("the reference has no page called " + name);
}

} // namespace

void writeReference(const Program& program, const std::filesystem::path& file) {
    writeFileAtomically(file, pageNamed(textOf(file.filename()), program));
}

} // namespace feelbench::cli
