#pragma once

#include "balance/BatchSummary.h"

#include <QString>

namespace feelbench {

/// One bot's runs of the values that are being edited.
struct MeasuredRuns {
    QString bot{};
    std::vector<BatchSummary::Played> played{};
    bool areComing = false; ///< More are being played.
};

} // namespace feelbench
