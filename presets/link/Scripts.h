#pragma once

#include <map>
#include <string>

/// The clients of the link, by their files' names.
namespace feelbench::link {

std::map<std::string, std::string> godotScripts();
std::map<std::string, std::string> unityScripts();

} // namespace feelbench::link
