#pragma once

#include "simcore/unity/ExportTraits.h"

namespace feelbench::tunnel {

/// The C# in the csharp folder, by file name.
std::map<std::string, std::string> unityScripts();

/// Which parameters those scripts put to work.
std::vector<unity::ExportTraits::Carrier> unityCarriers();

} // namespace feelbench::tunnel
