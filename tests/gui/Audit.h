#pragma once

#include "app/gui/preview/GameKeys.h"

#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QRadioButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>

/// What would stop someone who has only a keyboard, a screen reader or a small screen. Each check returns its
/// findings in words.
namespace feelbench::test::audit {

template <class... Types>
bool isOneOf(const QObject* object) {
    return (... || (qobject_cast<const Types*>(object) != nullptr));
}

inline QString describe(const QWidget& widget) {
    QStringList path;
    for (const QWidget* part = &widget; part != nullptr && path.size() < 3; part = part->parentWidget())
        if (part == &widget || part->metaObject() != &QWidget::staticMetaObject)
            path.prepend(QString(part->metaObject()->className()).section("::", -1));
    return QStringLiteral("%1 \"%2\"")
        .arg(path.join('>'), widget.objectName() + widget.property("text").toString());
}

inline QWidgetList onShowIn(const QWidget& window) {
    QWidgetList all = window.findChildren<QWidget*>();
    all.removeIf([&](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window; });
    return all;
}

/// Not their parts, such as scroll bars, headers and a field's clear button, which have keys of their own.
inline QWidgetList controlsOf(const QWidget& window) {
    QWidgetList controls = onShowIn(window);
    controls.removeIf([](const QWidget* widget) {
        const bool isPart = widget->focusProxy() ||
                            isOneOf<QScrollBar, QHeaderView, QScrollArea, QLabel>(widget) ||
                            isOneOf<QLineEdit, QTabBar, QAbstractItemView>(widget->parent());
        const bool takesInput = widget->focusPolicy() != Qt::NoFocus ||
                                isOneOf<QAbstractButton, QAbstractSlider, QAbstractItemView, QAbstractSpinBox,
                                        QComboBox, QLineEdit, QTabBar>(widget);
        return isPart || !takesInput || !widget->isEnabled();
    });
    return controls;
}

inline QStringList unnamed(const QWidget& window) {
    QStringList findings;
    for (QWidget* control : controlsOf(window)) {
        const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(control);
        // Qt gives a combo box the name of its current item, which does not say what is being chosen.
        const auto labels = seen->relations(QAccessible::Label);
        QString name =
            isOneOf<QComboBox>(control) ? control->accessibleName() : seen->text(QAccessible::Name);
        if (!labels.isEmpty())
            name += labels.front().first->text(QAccessible::Name);
        if (std::ranges::none_of(name, [](QChar c) { return c.isLetterOrNumber(); }))
            findings << "no accessible name: " + describe(*control);
    }
    return findings;
}

/// What has the focus after each press of Tab, until it comes round again.
inline QWidgetList tabRoute(QWidget& window) {
    QWidgetList route;
    while (true) {
        constexpr int kMostParts = 200; // such as a page's links, each of which takes a press
        QWidget* from = window.focusWidget();
        for (int press = 0; press < kMostParts && window.focusWidget() == from; ++press)
            QTest::keyClick(from != nullptr ? from : &window, Qt::Key_Tab);
        if (route.contains(window.focusWidget()))
            return route.sliced(route.indexOf(window.focusWidget()));
        route << window.focusWidget();
    }
}

inline QStringList unreachable(QWidget& window) {
    const QWidgetList controls = controlsOf(window);
    const QWidgetList route = tabRoute(window);
    if (route.size() == 1 && route.front() != nullptr && controls.size() > 1)
        return {"Tab cannot leave " + describe(*route.front())};
    QStringList findings;
    for (QWidget* control : controls) // the arrows go between radio buttons
        if (!route.contains(control) && control->isVisible() && !isOneOf<QRadioButton>(control))
            findings << "Tab does not reach " + describe(*control);
    return findings;
}

class KeyClaims {
public:
    void claim(const QKeySequence& key, const QString& user) {
        if (users_.contains(key) && !key.isEmpty())
            clashes << QStringLiteral("%1 is both \"%2\" and \"%3\"").arg(key.toString(), users_[key], user);
        users_[key] = user;
    }

    void claimMnemonic(const QString& text) { claim(QKeySequence::mnemonic(text), text); }

    QStringList clashes;

private:
    QHash<QKeySequence, QString> users_;
};

inline QStringList clashingMnemonicsInMenus(const QWidget& window) {
    QStringList findings;
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        KeyClaims claims;
        for (const QAction* action : menu->actions())
            claims.claimMnemonic(action->text());
        findings << claims.clashes;
    }
    return findings;
}

inline QStringList clashingKeys(const QWidget& window) {
    KeyClaims claims;
    if (const auto* main = qobject_cast<const QMainWindow*>(&window)) {
        for (const QAction* title : main->menuBar()->actions())
            claims.claimMnemonic(title->text());
        for (const GameKey& known : kGameKeys)
            for (const Qt::Key key : QSet{known.key, known.otherKey})
                claims.claim(key, known.name);
    }
    for (const QWidget* widget : onShowIn(window)) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (isOneOf<QAbstractButton>(widget) || (label != nullptr && label->buddy() != nullptr))
            claims.claimMnemonic(widget->property("text").toString());
    }
    // Keys that act only where the focus is may repeat each other, but none of the window's.
    const QList<QAction*> actions = window.findChildren<QAction*>();
    for (const QAction* action : actions)
        if (action->shortcutContext() == Qt::WindowShortcut)
            for (const QKeySequence& key : action->shortcuts())
                claims.claim(key, action->text());
    QStringList findings = claims.clashes + clashingMnemonicsInMenus(window);
    for (const QAction* action : actions) {
        if (action->shortcutContext() != Qt::WindowShortcut) {
            KeyClaims withIt = claims;
            for (const QKeySequence& key : action->shortcuts())
                withIt.claim(key, action->text());
            findings << withIt.clashes;
        }
    }
    return findings;
}

/// A window larger than `room`, and buttons and one-line labels that are too narrow for their text.
inline QStringList clipped(const QWidget& window, QSize room) {
    QStringList findings;
    if (window.size().boundedTo(room) != window.size())
        findings
            << QStringLiteral("%1 is %2 × %3").arg(describe(window)).arg(window.width()).arg(window.height());
    for (const QWidget* widget : onShowIn(window)) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const QString text = widget->property("text").toString();
        const bool isOneLine =
            label ? !label->wordWrap() && !Qt::mightBeRichText(text) : isOneOf<QAbstractButton>(widget);
        if (isOneLine && widget->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored &&
            widget->fontMetrics().size(Qt::TextShowMnemonic, text).width() > widget->width())
            findings << "too narrow for its text: " + describe(*widget);
        if (widget->objectName() == "qt_toolbar_ext_button")
            findings << "the tool bar overflows";
    }
    return findings;
}

} // namespace feelbench::test::audit
