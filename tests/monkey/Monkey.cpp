#include "tests/monkey/Monkey.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QPointer>
#include <QTabBar>
#include <QTest>
#include <QWindow>

namespace feelbench::test {
namespace {

constexpr std::array kKeys{Qt::Key_Left,      Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,
                           Qt::Key_Space,     Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,
                           Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Home,   Qt::Key_End,
                           Qt::Key_PageDown,  Qt::Key_Plus,   Qt::Key_1};

// None holds a path: the export dialog takes one as text.
constexpr std::array kTexts{"0",   "1",   "2",    "7",        "40",        "0.001",    "-5", "99999999999",
                            "1,5", "nan", "1e30", "<b>x</b>", "a \"b\" c", "select 1", ""};

bool isWorthAiming(const QWidget& widget) {
    return widget.isEnabled() && !widget.visibleRegion().isEmpty() &&
           (widget.focusPolicy() != Qt::NoFocus || widget.inherits("QAbstractButton") ||
            widget.inherits("QMenuBar") || widget.inherits("QSplitterHandle"));
}

} // namespace

void Monkey::act() {
    QWidget* window = reachableWindow();
    if (window == nullptr)
        return;
    if (auto* dialog = qobject_cast<QFileDialog*>(window)) {
        answer(*dialog);
        return;
    }
    constexpr std::array kActs{&Monkey::click,    &Monkey::click,    &Monkey::click,
                               &Monkey::click,    &Monkey::drag,     &Monkey::pressKey,
                               &Monkey::pressKey, &Monkey::typeText, &Monkey::pressShortcut};
    (this->*anyOf(kActs))(*window);
}

QWidget* Monkey::reachableWindow() {
    for (QWidget* foremost : {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
        if (foremost != nullptr)
            return foremost;
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf(
        [](const QWidget* each) { return !each->isVisible() || each->windowType() == Qt::ToolTip; });
    return windows.isEmpty() ? nullptr : anyOf(windows);
}

/// Mostly on a control, as most of a window's area does nothing. Each kind of control is as likely as any
/// other, or the inspector's hundred rows would take every click.
QPoint Monkey::spotIn(QWidget& window) {
    QMultiMap<QByteArray, QWidget*> controls;
    for (QWidget* widget : window.findChildren<QWidget*>())
        if (widget->window() == &window && isWorthAiming(*widget))
            controls.insert(widget->parentWidget()->metaObject()->className() +
                                QByteArray(widget->metaObject()->className()),
                            widget);
    const QWidget* target =
        controls.isEmpty() || oneIn(12) ? &window : anyOf(controls.values(anyOf(controls.uniqueKeys())));
    QRect area = target->rect();
    if (const auto* bar = qobject_cast<const QMenuBar*>(target))
        area = bar->actionGeometry(anyOf(bar->actions()));
    return target->mapTo(&window, area.topLeft() + QPoint(below(area.width() + 1), below(area.height() + 1)));
}

void Monkey::answer(QFileDialog& dialog) {
    const QStringList files = sandbox_.entryList(QDir::Files);
    if (dialog.fileMode() == QFileDialog::Directory)
        dialog.selectFile(sandbox_.path());
    else if (dialog.acceptMode() == QFileDialog::AcceptSave)
        dialog.selectFile(sandbox_.filePath(QStringLiteral("file %1").arg(below(1000))));
    else if (!files.isEmpty())
        dialog.selectFile(sandbox_.filePath(anyOf(files)));
    const bool isInside = dialog.selectedFiles().value(0).startsWith(sandbox_.path());
    static_cast<QDialog&>(dialog).done(isInside && !oneIn(5) ? QDialog::Accepted : QDialog::Rejected);
}

void Monkey::click(QWidget& window) {
    const QPoint spot = spotIn(window);
    const Qt::MouseButton button = oneIn(15) ? Qt::RightButton : Qt::LeftButton;
    const QPointer<QWindow> handle = window.windowHandle();
    QTest::mouseMove(handle, spot);
    for (int clicks = oneIn(8) ? 2 : 1; clicks > 0; --clicks)
        for (const auto half : {QTest::MousePress, QTest::MouseRelease})
            if (handle)
                QTest::mouseEvent(half, handle, button, {}, spot);
}

void Monkey::drag(QWidget& window) {
    QPoint spot = spotIn(window);
    const QPoint stride(below(61) - 30, below(21) - 10);
    const QPointer<QWindow> handle = window.windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, {}, spot);
    for (int step = 0; step < 4 && handle; ++step)
        QTest::mouseMove(handle, spot += stride);
    if (handle)
        QTest::mouseRelease(handle, Qt::LeftButton, {}, spot);
}

void Monkey::pressKey(QWidget& window) {
    const Qt::Key key = oneIn(4) ? static_cast<Qt::Key>(Qt::Key_A + below(26)) : anyOf(kKeys);
    const QPointer<QWindow> handle = window.windowHandle();
    QTest::keyPress(handle, key);
    if (handle && !oneIn(6)) // now and then it stays down
        QTest::keyRelease(handle, key);
}

void Monkey::typeText(QWidget& window) {
    QWidget* field = window.focusWidget();
    if (field == nullptr || !field->testAttribute(Qt::WA_InputMethodEnabled))
        return;
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, QString::fromUtf8(anyOf(kTexts)));
    QTest::keyPress(window.windowHandle(), Qt::Key_Return);
}

void Monkey::pressShortcut(QWidget& window) {
    QList<QAction*> actions = window.findChildren<QAction*>();
    actions.removeIf([](const QAction* action) { return action->shortcut().isEmpty(); });
    if (actions.isEmpty())
        return;
    const QKeyCombination keys = anyOf(actions)->shortcut()[0];
    if (keys.key() != Qt::Key_Q || oneIn(4))
        QTest::keyPress(window.windowHandle(), keys.key(), keys.keyboardModifiers());
}

} // namespace feelbench::test
