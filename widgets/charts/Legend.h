#pragma once

#include "balance/report/Chart.h"

#include <QLabel>

namespace feelbench {

/// The names of pens beside their colours, on as many lines as they need.
class Legend : public QLabel {
public:
    explicit Legend(QWidget* parent = nullptr);

    void showPens(const std::vector<chart::Pen>& pens);

private:
    std::vector<chart::Pen> pens_;
};

/// A pen's dot and name as rich text that stays on one line.
QString markupOf(const chart::Pen& pen);

} // namespace feelbench
