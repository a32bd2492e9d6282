#include "widgets/charts/ChartRow.h"

#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/charts/ChartPanel.h"

#include <QLabel>
#include <QVBoxLayout>

namespace feelbench {

ChartRow::ChartRow(QWidget* parent) : QWidget(parent), legend_(new QLabel), row_(new QHBoxLayout) {
    legend_->setTextFormat(Qt::RichText);
    legend_->setWordWrap(true);
    row_->setSpacing(10);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 4, 2);
    layout->addWidget(legend_);
    layout->addLayout(row_, 1);
}

void ChartRow::showCharts(const std::vector<chart::Chart>& charts, const std::vector<chart::Pen>& legend,
                          const QString& remark) {
    QStringList parts;
    for (const chart::Pen& pen : legend)
        parts << QStringLiteral("<span style='color:%1'>%2</span>&nbsp;%3")
                     .arg(toQt(pen.colour).name(), pen.faint ? QStringLiteral("○") : QStringLiteral("●"),
                          toQt(pen.name).toHtmlEscaped().replace(u' ', QStringLiteral("&nbsp;")));
    parts << QStringLiteral("<span style='color:%1'>%2</span>")
                 .arg(theme().dimText.name(), remark.toHtmlEscaped());
    legend_->setText(parts.join(QStringLiteral("&nbsp;&nbsp;&nbsp; ")));

    while (panels_.size() < charts.size())
        row_->addWidget(panels_.emplace_back(new ChartPanel), 1);
    for (std::size_t i = 0; i < panels_.size(); ++i) {
        panels_[i]->setVisible(i < charts.size());
        if (i < charts.size())
            panels_[i]->showChart(charts[i]);
    }
}

} // namespace feelbench
