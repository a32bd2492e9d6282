#include "widgets/preview/HudPainter.h"

#include "widgets/Convert.h"
#include "widgets/Theme.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace feelbench::preview {
namespace {

QFont hudFont(double pixelHeight, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(1, qRound(pixelHeight)));
    font.setWeight(weight);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QImage blankImage(int width, int height) {
    QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QColor goldOfAlpha(int alpha) {
    QColor gold = overlay().gold;
    gold.setAlpha(alpha);
    return gold;
}

int widthOf(const QFont& font, std::string_view text) {
    return QFontMetrics(font).horizontalAdvance(toQt(text));
}

} // namespace

int smallestHudText() {
    return qRound(13 * qGuiApp->devicePixelRatio());
}

QImage paintHudText(const QString& text, int pixelHeight, bool glowing) {
    const QFont font = hudFont(pixelHeight, QFont::Bold);
    QImage image = blankImage(QFontMetrics(font).horizontalAdvance(text) + pixelHeight, 2 * pixelHeight);
    QPainter painter(&image);
    if (glowing) {
        QRadialGradient halo(0.5, 0.5, 0.5);
        halo.setCoordinateMode(QGradient::ObjectMode);
        halo.setStops({{0, goldOfAlpha(240)}, {0.5, goldOfAlpha(130)}, {1, goldOfAlpha(0)}});
        painter.fillRect(image.rect(), halo);
    }
    const QFontMetrics metrics(font);
    const QPoint baseline(pixelHeight / 2, pixelHeight + (metrics.ascent() - metrics.descent()) / 2);
    QPainterPath outline; // or it would vanish against a pale sky
    outline.addText(baseline, font, text);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(
        outline, QPen(overlay().shadow, 2 + pixelHeight / 14.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setFont(font);
    painter.setPen(overlay().text);
    painter.drawText(baseline, text);
    return image;
}

QImage paintHudPanel(const HudPanel& panel, int viewHeight) {
    const int em = std::max(smallestHudText(), viewHeight / 34);
    const QFont titleFont = hudFont(1.6 * em, QFont::Bold);
    const QFont figureFont = hudFont(1.5 * em, QFont::DemiBold);
    const QFont smallFont = hudFont(0.95 * em, QFont::Normal);

    const int figureWidth = 11 * em / 2;
    const int figuresWidth = figureWidth * static_cast<int>(panel.figures.size());
    const int width =
        3 * em + std::max({widthOf(titleFont, panel.title), widthOf(smallFont, panel.hint), figuresWidth});
    const int height = em * (4 + (panel.figures.empty() ? 0 : 4) + (panel.hint.empty() ? 0 : 2)) - em / 3;

    QImage image = blankImage(width, height);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(overlay().ground);
    painter.drawRoundedRect(image.rect(), 0.7 * em, 0.7 * em);

    const auto write = [&](const QFont& font, const QColor& colour, const QRect& area,
                           const std::string& text) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(area, Qt::AlignCenter, toQt(text));
    };
    write(titleFont, overlay().text, {0, 2 * em / 3, width, 7 * em / 3}, panel.title);
    int left = (width - figuresWidth) / 2;
    for (const HudPanel::Figure& figure : panel.figures) {
        write(figureFont, overlay().gold, {left, 10 * em / 3, figureWidth, 2 * em}, figure.value);
        write(smallFont, overlay().dimText, {left, 16 * em / 3, figureWidth, 4 * em / 3}, figure.label);
        left += figureWidth;
    }
    write(smallFont, overlay().dimText, {0, height - 8 * em / 3, width, 2 * em}, panel.hint);
    return image;
}

QImage paintHudKey(const std::vector<HudSwatch>& key, int viewHeight) {
    const int em = std::max(smallestHudText(), viewHeight / 44);
    const int line = 3 * em / 2;
    const QFont font = hudFont(em, QFont::Normal);
    int widest = 0;
    for (const HudSwatch& swatch : key)
        widest = std::max(widest, widthOf(font, swatch.meaning));

    QImage image = blankImage(widest + 3 * em, line * static_cast<int>(key.size()) + em);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(overlay().ground);
    painter.drawRoundedRect(image.rect(), 0.5 * em, 0.5 * em);
    painter.setFont(font);
    painter.setPen(overlay().text);
    int top = em / 2;
    for (const auto& [colour, meaning] : key) {
        painter.fillRect(2 * em / 3, top + em / 4, em, em, QColor::fromRgb(colour.rgb()));
        painter.drawText(QRect(13 * em / 6, top, widest + em, line), Qt::AlignVCenter, toQt(meaning));
        top += line;
    }
    return image;
}

} // namespace feelbench::preview
