#pragma once

#include "simcore/params/Param.h"

#include <QString>

#include <span>

/// How search boxes find parameters: each word that is typed must be there, in any letter case.
namespace feelbench {

/// Its label, its key, its group and the names of its Unity fields, in lower case.
std::string searchTextOf(const Param& param);
std::vector<std::string> wordsToFind(const QString& typed);
bool hasAll(std::string_view searchText, std::span<const std::string> words);

} // namespace feelbench
