#include "widgets/charts/Plot.h"

#include "widgets/Convert.h"
#include "widgets/Theme.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLineSeries>

namespace feelbench {
namespace {

QFont labelFont() {
    QFont font;
    font.setPixelSize(11);
    return font;
}

QColor colourOf(const chart::Pen& pen, float opacity = 1) {
    return toQt(pen.colour.withOpacity(opacity));
}

QLineSeries* seriesOf(const std::vector<chart::Point>& points, QObject* owner = nullptr) {
    QList<QPointF> converted;
    for (const chart::Point& point : points)
        converted.append({point.x, point.y});
    auto* series = new QLineSeries(owner);
    series->replace(converted); // append() would add them one at a time
    return series;
}

double shareOf(const chart::Axis& axis, double value) {
    return (value - axis.range.min) / (axis.range.max - axis.range.min);
}

/// Each cell mixes the colours of the layers in it, and is as opaque as its densest.
QImage densityImage(const chart::Map& map) {
    QImage image(chart::Map::kColumns, chart::Map::kRows, QImage::Format_ARGB32);
    for (int cell = 0; cell < chart::Map::kColumns * chart::Map::kRows; ++cell) {
        Colour mixed;
        float total = 0;
        float densest = 0;
        for (const chart::Map::Layer& layer : map.layers) {
            const float density =
                layer.counts.empty() ? 0 : layer.counts[cell] / std::ranges::max(layer.counts) * (layer.pen.faint ? 0.3f : 1);
            total += density * density;
            if (density > 0)
                mixed = mixed.mixedWith(layer.pen.colour, density * density / total);
            densest = std::max(densest, density);
        }
        image.setPixelColor(cell % chart::Map::kColumns, chart::Map::kRows - 1 - cell / chart::Map::kColumns,
                            toQt(mixed.withOpacity(std::pow(densest, 0.7f))));
    }
    return image;
}

} // namespace

Plot::Plot() {
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setViewportUpdateMode(FullViewportUpdate);
    chart()->setBackgroundVisible(false);
    chart()->legend()->hide();
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
}

void Plot::draw(const chart::Chart& description) {
    description_ = description;
    chart()->removeAllSeries();
    for (QAbstractAxis* axis : chart()->axes()) {
        chart()->removeAxis(axis);
        delete axis;
    }
    leftLabelWidth_ = 0;
    std::visit([this](const auto& body) { setUp(body); }, description_.body);
    fitPlotArea();
    viewport()->update();
}

void Plot::setUp(const chart::Lines& lines) {
    addAxis(lines.x, Qt::AlignBottom, false);
    addAxis(lines.y, Qt::AlignLeft, true);
    for (const chart::Lines::Line& line : lines.lines) {
        if (!line.low.empty()) {
            auto* band = new QAreaSeries;
            band->setUpperSeries(seriesOf(line.high, band));
            band->setLowerSeries(seriesOf(line.low, band));
            band->setPen(Qt::NoPen);
            band->setBrush(colourOf(line.pen, 0.18f));
            addSeries(band);
        }
        QLineSeries* series = seriesOf(line.points);
        series->setPen(line.pen.faint ? QPen(colourOf(line.pen, 0.8f), 1.3, Qt::DashLine)
                                      : QPen(colourOf(line.pen), 2));
        addSeries(series);
    }
}

void Plot::setUp(const chart::Bars& bars) {
    addAxis(bars.value, Qt::AlignBottom, true);
    addSeries(new QLineSeries); // an axis without a series is not laid out
    for (const std::string& category : bars.categories)
        leftLabelWidth_ =
            std::max(leftLabelWidth_, QFontMetrics(labelFont()).horizontalAdvance(toQt(category)));
}

void Plot::setUp(const chart::Map& map) {
    addAxis(map.x, Qt::AlignBottom, true);
    addAxis(map.y, Qt::AlignLeft, true);
    addSeries(new QLineSeries);
}

void Plot::addAxis(const chart::Axis& axis, Qt::Alignment side, bool withGrid) {
    auto* drawn = new QCategoryAxis;
    drawn->setRange(axis.range.min, axis.range.max);
    drawn->setStartValue(axis.range.min - 1);
    drawn->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    for (const double tick : axis.ticks()) {
        const QString label = toQt(axis.label(tick));
        drawn->append(label.toHtmlEscaped(), tick);
        if (side == Qt::AlignLeft)
            leftLabelWidth_ = std::max(leftLabelWidth_, QFontMetrics(labelFont()).horizontalAdvance(label));
    }
    drawn->setTruncateLabels(false);
    drawn->setLabelsFont(labelFont());
    drawn->setLabelsColor(theme().dimText);
    drawn->setLineVisible(false);
    drawn->setGridLineColor(theme().line);
    drawn->setGridLineVisible(withGrid);
    chart()->addAxis(drawn, side);
}

void Plot::addSeries(QAbstractSeries* series) {
    chart()->addSeries(series);
    for (QAbstractAxis* axis : chart()->axes())
        series->attachAxis(axis);
}

void Plot::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    fitPlotArea();
}

/// Left to itself, Qt Charts gives half of a small chart to its margins.
void Plot::fitPlotArea() {
    chart()->setPlotArea(QRectF(rect()).adjusted(leftLabelWidth_ + 12, 10, -24, -24));
}

void Plot::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed, theme().panel);
    if (std::holds_alternative<chart::Map>(description_.body))
        painter->fillRect(chart()->plotArea(), theme().field);
}

void Plot::drawForeground(QPainter* painter, const QRectF&) {
    painter->setFont(labelFont());
    std::visit([&](const auto& body) { paintOver(*painter, body); }, description_.body);
}

void Plot::paintOver(QPainter& painter, const chart::Bars& bars) const {
    const QRectF area = chart()->plotArea();
    const double rowHeight = area.height() / static_cast<double>(bars.categories.size());
    const auto sets = static_cast<double>(bars.sets.size());
    const double thickness = std::min(16.0, 0.84 * rowHeight / sets);

    for (std::size_t category = 0; category < bars.categories.size(); ++category) {
        const double rowTop = area.top() + rowHeight * static_cast<double>(category);
        painter.setPen(theme().text);
        painter.drawText(QRectF(0, rowTop, area.left() - 7, rowHeight), Qt::AlignRight | Qt::AlignVCenter,
                         toQt(bars.categories[category]));

        double top = rowTop + (rowHeight - thickness * sets) / 2;
        for (const chart::Bars::Set& set : bars.sets) {
            const QRectF bar(area.left(), top, area.width() * shareOf(bars.value, set.values[category]),
                             std::max(1.0, 0.85 * thickness));
            painter.fillRect(bar, colourOf(set.pen, set.pen.faint ? 0.4f : 1));
            if (constexpr double kThinnestLabelled = 9.5; thickness >= kThinnestLabelled) {
                const QString label = toQt(bars.value.label(set.values[category]));
                const double width = painter.fontMetrics().horizontalAdvance(label) + 8;
                const bool inside = bar.right() + width > this->width();
                painter.setPen(inside && !set.pen.faint ? theme().field : theme().dimText);
                painter.drawText(QRectF(bar.right() - (inside ? width : 0), bar.center().y() - 10, width, 20),
                                 Qt::AlignCenter, label);
            }
            top += thickness;
        }
    }
}

void Plot::paintOver(QPainter& painter, const chart::Map& map) const {
    const QRectF area = chart()->plotArea();
    painter.drawImage(area, densityImage(map));
    for (const chart::Map::Layer& layer : map.layers) {
        const double radius = layer.dots.size() > 60 ? 2 : 3.5;
        painter.setPen(layer.pen.faint ? QPen(colourOf(layer.pen), 1.2) : QPen(Qt::NoPen));
        painter.setBrush(layer.pen.faint ? QBrush() : QBrush(colourOf(layer.pen, 0.85f)));
        for (const chart::Point& dot : layer.dots)
            painter.drawEllipse({area.left() + area.width() * shareOf(map.x, dot.x),
                                 area.bottom() - area.height() * shareOf(map.y, dot.y)},
                                radius, radius);
    }
}

} // namespace feelbench
