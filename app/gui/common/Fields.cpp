#include "app/gui/common/Fields.h"

#include "simcore/files/Files.h"
#include "widgets/Theme.h"
#include "widgets/WheelGuard.h"

#include <QComboBox>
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

QSpinBox* makeLiveNumberBox(const char* objectName, const QString& purpose, WholeNumbers numbers,
                            const QString& pattern) {
    QSpinBox* box = named(makeNumberBox(numbers, pattern), objectName, purpose);
    box->setToolTip(purpose);
    box->setKeyboardTracking(false);
    box->setFocusPolicy(Qt::StrongFocus);
    new WheelGuard(box);
    return box;
}

QComboBox* makeChooser(const char* objectName, const QString& purpose, const QStringList& choices) {
    QComboBox* chooser = named(new QComboBox, objectName, purpose);
    chooser->setToolTip(purpose);
    chooser->setFocusPolicy(Qt::TabFocus);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(12);
    chooser->addItems(choices);
    new WheelGuard(chooser);
    return chooser;
}

void offerKeys(QComboBox& chooser, const QStringList& keys, const QString& pattern) {
    for (int index = chooser.count(); index-- > 0;)
        if (!keys.contains(chooser.itemData(index).toString()))
            chooser.removeItem(index);
    for (const QString& key : keys)
        if (chooser.findData(key) < 0)
            chooser.addItem(pattern.arg(key), key);
}

std::string chosenKey(const QComboBox& chooser) {
    return chooser.currentData().toString().toStdString();
}

QString withThousands(std::int64_t number) {
    return QLocale(QLocale::English).toString(qint64{number});
}

QLabel* makeParagraph(const char* objectName, const char* role) {
    QLabel* label = named(makeWrappingLabel({}, role), objectName);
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
    constexpr QMargins kFrameAndMargin(20, 50, 20, 30);
    const QRect room = dialog.screen()->availableGeometry() - kFrameAndMargin;
    QRect place({}, wanted.boundedTo(room.size()));
    if (!dialog.isVisible()) {
        dialog.resize(place.size());
        return;
    }
    place.moveCenter(dialog.geometry().center());
    place.moveTo(std::clamp(place.x(), room.x(), room.x() + room.width() - place.width()),
                 std::clamp(place.y(), room.y(), room.y() + room.height() - place.height()));
    dialog.setGeometry(place);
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
