#pragma once

#include "balance/playtest/Findings.h"
#include "balance/report/Html.h"

namespace feelbench::playtest {

/// Its preferences in words, and then its charts, figures and comments. `source` is the database's file name.
html::Part reportOn(const Evidence& evidence, const std::string& name, const std::string& source);

} // namespace feelbench::playtest
