#pragma once

#include <map>
#include <string>

namespace feelbench::unity {

/// The C# that is the same for every game, by its path within the csharp folder.
std::map<std::string, std::string> sharedScripts();

} // namespace feelbench::unity
