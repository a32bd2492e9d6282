#pragma once

#include <QImage>
#include <QProcess>
#include <QScreen>
#include <QTest>
#include <QWidget>

/// The real screen, keyboard and mouse of tests/on-virtual-display.
namespace feelbench::test {

/// The window goes on drawing while xdotool works.
inline void xdotool(const QString& command) {
    QProcess process;
    process.start(QStringLiteral("xdotool"), command.split(u' '));
    QVERIFY(QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 20'000));
    QCOMPARE(process.exitCode(), 0);
}

/// The command that moves the pointer to a share of the way across a widget.
inline QString moveTo(const QWidget& widget, double across) {
    const QPoint place = widget.mapToGlobal(QPoint(qRound(across * widget.width()), widget.height() / 2));
    return QStringLiteral("mousemove %1 %2").arg(place.x()).arg(place.y());
}

/// What is really on the screen there. QWidget::grab() would miss the 3D view.
inline QImage onScreen(const QWidget& widget) {
    const QPoint corner = widget.mapToGlobal(QPoint());
    return widget.screen()->grabWindow(0, corner.x(), corner.y(), widget.width(), widget.height()).toImage();
}

/// The share of a sample of the pixels for which `counts(x, y)` holds.
template <class Counts>
double shareOfPixels(const QImage& image, Counts counts) {
    double counted = 0;
    double all = 0;
    for (int y = 0; y < image.height(); y += 3)
        for (int x = 0; x < image.width(); x += 3, ++all)
            counted += counts(x, y) ? 1 : 0;
    return counted / all;
}

/// The share of strongly coloured pixels whose hue is within 20° of this one.
inline double shareWithHue(const QImage& image, int hue) {
    return shareOfPixels(image, [&](int x, int y) {
        const QColor colour = image.pixelColor(x, y);
        return colour.saturation() > 100 && colour.value() > 90 &&
               std::abs(std::remainder(colour.hue() - hue, 360)) <= 20;
    });
}

inline double shareChanged(const QImage& before, const QImage& after) {
    return shareOfPixels(before, [&](int x, int y) { return before.pixel(x, y) != after.pixel(x, y); });
}

inline constexpr int kGrassHue = 100;

} // namespace feelbench::test
