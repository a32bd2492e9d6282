#pragma once

#include <set>
#include <string>

/// Names in C#, made from any text.
namespace feelbench::unity {

/// As C# spells a type or a member of an enum.
std::string capitalised(std::string word);
/// Only its ASCII letters and digits, with a capital for each word: "karting-2" is "Karting2".
std::string typeNameFrom(std::string_view text);
/// "Sandbox.Car.axles[1].mass" is "sandboxCarAxles1Mass". It is added to `taken`.
std::string unusedFieldName(std::string_view key, std::set<std::string>& taken);

} // namespace feelbench::unity
