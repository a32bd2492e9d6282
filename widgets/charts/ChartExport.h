#pragma once

#include "balance/draw/Layout.h"

class QWidget;

namespace feelbench {

enum class ChartFormat { Png, Svg, Csv };

/// Asks where to save the chart, saves it in one step, and says so if that fails. Returns at once.
/// A picture shows the zoomed part, and a table has all the figures.
void offerToExport(QWidget* parent, const chart::Chart& description, const chart::Zoom& zoom,
                   ChartFormat format);

} // namespace feelbench
