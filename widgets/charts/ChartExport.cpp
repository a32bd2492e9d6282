#include "widgets/charts/ChartExport.h"

#include "balance/draw/ChartCsv.h"
#include "balance/draw/Drawing.h"
#include "balance/draw/Svg.h"
#include "simcore/base/Localised.h"
#include "simcore/files/Files.h"
#include "widgets/Convert.h"
#include "widgets/charts/QtCanvas.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMessageBox>
#include <QPainter>

namespace feelbench {
namespace {

constexpr QSize kPage{720, 420};

std::string toPng(const chart::Chart& description, const chart::Zoom& zoom) {
    constexpr int kSharpness = 2;
    QImage image(kPage * kSharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(kSharpness);
    QPainter painter(&image);
    QtCanvas canvas(painter);
    drawPage(canvas, description, {0, 0, kPage.width(), kPage.height()}, zoom);
    painter.end();

    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw std::runtime_error(localised("the picture could not be encoded as PNG"));
    return buffer.data().toStdString();
}

std::string contentsOf(const chart::Chart& description, const chart::Zoom& zoom, ChartFormat format) {
    if (format == ChartFormat::Png)
        return toPng(description, zoom);
    return format == ChartFormat::Svg ? toSvg(description, kPage.width(), kPage.height(), zoom)
                                      : toCsv(description);
}

void showFailure(QWidget* parent, std::string_view message) {
    auto* box = new QMessageBox(QMessageBox::Warning, QObject::tr("The chart was not exported"),
                                asSentence(message), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

void offerToExport(QWidget* parent, const chart::Chart& description, const chart::Zoom& zoom,
                   ChartFormat format) {
    constexpr std::array kSuffixes{"png", "svg", "csv"};
    const QString suffix = toQt(kSuffixes[static_cast<std::size_t>(format)]);

    auto* dialog = new QFileDialog(parent, QObject::tr("Export the chart"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(QObject::tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog->setDefaultSuffix(suffix);
    const std::filesystem::path folder = pathFromText(dialog->directory().path().toStdString());
    dialog->selectFile(
        toQt(textOf(unusedFileFor(folder, description.title, '.' + suffix.toStdString()).filename())));

    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& file) {
        try {
            writeFileAtomically(pathFromText(file.toStdString()), contentsOf(description, zoom, format));
        } catch (const std::exception& error) {
            showFailure(parent, error.what());
        }
    });
    dialog->open();
}

} // namespace feelbench
