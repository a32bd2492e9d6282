#pragma once

#include "balance/report/Html.h"

namespace feelbench {

/// What and when it is of, the findings in words, and then the charts and tables.
html::Part reportOn(const Comparison& comparison);

} // namespace feelbench
