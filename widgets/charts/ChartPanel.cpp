#include "widgets/charts/ChartPanel.h"

#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/charts/Plot.h"

#include <QLabel>
#include <QVBoxLayout>

namespace feelbench {

ChartPanel::ChartPanel(QWidget* parent)
    : QWidget(parent), title_(makeLabel({}, "dim")), whenEmpty_(makeLabel({}, "dim")) {
    whenEmpty_->setAlignment(Qt::AlignCenter);
    whenEmpty_->setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(160, 110);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(title_);
    layout->addWidget(whenEmpty_, 1);
}

void ChartPanel::showChart(chart::Chart chart) {
    chart_ = std::move(chart);
    const bool isEmpty = !chart_.whenEmpty.empty();
    setAccessibleName(toQt(chart_.title));
    title_->setText(toQt(chart_.title));
    whenEmpty_->setText(toQt(chart_.whenEmpty));
    whenEmpty_->setVisible(isEmpty);

    if (!isEmpty && plot_ == nullptr) {
        plot_ = new Plot;
        dynamic_cast<QVBoxLayout*>(layout())->addWidget(plot_, 1);
    }
    if (plot_ != nullptr)
        plot_->setVisible(!isEmpty);
    if (!isEmpty)
        plot_->draw(chart_);
}

} // namespace feelbench
