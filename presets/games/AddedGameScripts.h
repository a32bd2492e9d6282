#pragma once

#include <map>
#include <string>

namespace feelbench::unity {

/// The C# that only the export of an added game needs, by its path within the csharp folder.
std::map<std::string, std::string> addedGameScripts();

} // namespace feelbench::unity
