#include "app/gui/Fields.h"

#include "presets/Files.h"
#include "simcore/base/Localised.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"

#include <QFileDialog>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>
#include <QSpinBox>

namespace feelbench {

QSpinBox* makeNumberBox(WholeNumbers numbers, const QString& pattern) {
    const QString place = QStringLiteral("%1");
    auto* box = new QSpinBox;
    box->setLocale(QLocale::c());
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setPrefix(pattern.section(place, 0, 0));
    box->setSuffix(pattern.section(place, 1));
    box->setRange(static_cast<int>(numbers.least), static_cast<int>(numbers.most));
    box->setValue(static_cast<int>(numbers.usual));
    return box;
}

QString withThousands(std::int64_t number) {
    return QLocale(QLocale::English).toString(qint64{number});
}

QString shownNameOfBot(std::string_view name) {
    constexpr std::array<std::string_view, 4> kShipped{translatable("novice"), translatable("casual"),
                                                       translatable("expert"), translatable("idle")};
    return std::ranges::count(kShipped, name) > 0 ? toQt(localised(name)) : toQt(name);
}

QLabel* makeParagraph(const char* objectName, const char* role) {
    QLabel* label = makeLabel({}, role);
    label->setObjectName(objectName);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QScrollArea* makeScroller(QWidget* page, const QString& purpose) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setAccessibleName(purpose);
    scroller->setFocusPolicy(purpose.isEmpty() ? Qt::NoFocus : Qt::TabFocus);
    return scroller;
}

void resizeWithinScreen(QWidget& dialog, QSize wanted) {
    constexpr QSize kFrameAndMargin(40, 80);
    dialog.resize(wanted.boundedTo(dialog.screen()->availableSize() - kFrameAndMargin));
}

std::optional<std::filesystem::path> askWhereToSave(QWidget* window, const QString& title,
                                                    const QString& suggestion, const QString& filter) {
    QFileDialog chooser(window, title, suggestion, filter);
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(QFileInfo(suggestion).suffix());
    if (chooser.exec() != QDialog::Accepted)
        return std::nullopt;
    return pathFromText(chooser.selectedFiles().front().toStdString());
}

} // namespace feelbench
