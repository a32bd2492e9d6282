#include "widgets/charts/ChartGrid.h"

#include "balance/draw/Values.h"
#include "widgets/TabOrder.h"
#include "widgets/charts/ChartPanel.h"

namespace feelbench {
namespace {

constexpr int kLeastWidth = 290;
constexpr QSize kGap{14, 8};

/// Bars and small multiples need more room as pens and categories are added.
int rowHeightFor(const std::vector<chart::Chart>& charts) {
    int pens = 0;
    int bars = 0;
    for (const chart::Chart& description : charts) {
        pens = std::max(pens, static_cast<int>(pensOf(description).size()));
        if (const auto* body = std::get_if<chart::Bars>(&description.body))
            bars = std::max(bars, static_cast<int>(body->categories.size() * body->sets.size()));
    }
    return 176 + std::max(10 * std::clamp(pens - 3, 0, 9), 5 * std::clamp(bars - 18, 0, 24));
}

} // namespace

ChartGrid::ChartGrid(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ChartGrid::showCharts(const std::vector<chart::Chart>& charts) {
    for (; panels_.size() > charts.size(); panels_.pop_back()) {
        panels_.back()->hide();
        panels_.back()->deleteLater(); // it may be the one whose click led here
    }
    while (panels_.size() < charts.size()) {
        const std::size_t index = panels_.size();
        connect(panels_.emplace_back(new ChartPanel(this)), &ChartPanel::picked, this,
                [this, index](const chart::Pick& pick) { emit picked(index, pick); });
        keepTogetherInTabOrder(*this);
    }
    rowHeight_ = rowHeightFor(charts);
    arrange();
    for (std::size_t i = 0; i < charts.size(); ++i) {
        panels_[i]->showChart(charts[i]);
        panels_[i]->show();
    }
}

void ChartGrid::resizeEvent(QResizeEvent*) {
    arrange();
}

void ChartGrid::arrange() {
    const QRect room = contentsRect();
    const auto count = static_cast<int>(panels_.size());
    const int span = room.width() + kGap.width();
    const int columns = std::max(1, std::min(count, span / (kLeastWidth + kGap.width())));
    const int rows = (count + columns - 1) / columns;
    const QSize pitch(span / columns, rowHeight_ + kGap.height());
    for (int i = 0; i < count; ++i) {
        const QPoint corner(i % columns * pitch.width(), i / columns * pitch.height());
        panels_[static_cast<std::size_t>(i)]->setGeometry({room.topLeft() + corner, pitch - kGap});
    }
    setFixedHeight(rows * pitch.height() + contentsMargins().top() + contentsMargins().bottom());
}

} // namespace feelbench
