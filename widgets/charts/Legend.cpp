#include "widgets/charts/Legend.h"

#include "balance/draw/Labels.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/charts/QtCanvas.h"

namespace feelbench {

Legend::Legend(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    onThemeChange(this, [this] { showPens(pens_); });
}

void Legend::showPens(const std::vector<chart::Pen>& pens) {
    pens_ = pens;
    QStringList entries;
    for (const chart::Pen& pen : pens)
        entries << markupOf(pen);
    setText(entries.join(QStringLiteral("&nbsp;&nbsp;&nbsp; ")));
}

QString markupOf(const chart::Pen& pen) {
    constexpr double kWidestName = 280;
    return QStringLiteral("<nobr><span style='color:%1'>%2</span>&nbsp;%3</nobr>")
        .arg(toQt(themeStyle().legible(pen).colour).name(), pen.faint ? u"○" : u"●",
             toQt(chart::elided(pen.name, kWidestName)).toHtmlEscaped());
}

} // namespace feelbench
