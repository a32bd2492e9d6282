#include "widgets/Theme.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QProxyStyle>

// Q_INIT_RESOURCE works only outside any namespace.
static void loadResources() {
    Q_INIT_RESOURCE(widgets);
}

namespace feelbench {
namespace {

class WorkbenchStyle final : public QProxyStyle {
public:
    WorkbenchStyle() : QProxyStyle(QStringLiteral("fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton; // a click on the groove goes there
        case SH_ComboBox_Popup:
        case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
        default: return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }
};

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.text, colours.button, colours.buttonHover, colours.field, colours.line,
                     colours.text, colours.text, colours.field, colours.panel);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::Highlight, colours.selection.lighter(130));
    palette.setColor(QPalette::HighlightedText, colours.text);
    palette.setColor(QPalette::PlaceholderText, colours.dimText);
    palette.setColor(QPalette::Link, colours.accent);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colours.dimText.darker(130));
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QFile file(QStringLiteral(":/feelbench/theme.qss"));
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@panel", colours.panel},     {"@field", colours.field},       {"@line", colours.line},
        {"@button", colours.button},   {"@hover", colours.buttonHover}, {"@selection", colours.selection},
        {"@text", colours.text},       {"@dim", colours.dimText},       {"@accent", colours.accent},
        {"@changed", colours.changed}, {"@error", colours.error}};
    for (const auto& [name, colour] : names)
        sheet.replace(QLatin1String(name), colour.name());
    return sheet;
}

} // namespace

const Theme& theme() {
    static const Theme dark;
    return dark;
}

void applyTheme() {
    loadResources();
    QApplication::setStyle(new WorkbenchStyle);
    QApplication::setPalette(paletteOf(theme()));
    QFont font = QApplication::font();
    font.setFamilies({QStringLiteral("Inter"), font.family()});
    font.setPixelSize(13);
    QApplication::setFont(font);
    qApp->setStyleSheet(styleSheetOf(theme()));
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", QLatin1String(role));
    return label;
}

} // namespace feelbench
