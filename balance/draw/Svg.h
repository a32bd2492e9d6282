#pragma once

#include "balance/draw/Layout.h"

#include <string_view>

namespace feelbench::chart {

/// A picture on white, with title and legend. It has no ids, styles or scripts, so it can be a file of its
/// own or one of many in an HTML page.
std::string toSvg(const Chart& chart, int width, int height, const Zoom& zoom = {});

/// Text that stays text in HTML and XML, between tags or in a quoted attribute.
std::string escapeMarkup(std::string_view text);

} // namespace feelbench::chart
