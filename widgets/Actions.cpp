#include "widgets/Actions.h"

#include <QAction>
#include <QRegularExpression>
#include <QToolButton>

namespace feelbench {

QString withoutMnemonic(QString text) {
    static const QRegularExpression appended(QStringLiteral(R"(\s*\(&\w\))"));
    static const QRegularExpression marked(QStringLiteral("&(.)"));
    return text.remove(appended).replace(marked, QStringLiteral("\\1"));
}

QString asMenuText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

void setHelp(QAction& action, const QString& help) {
    action.setToolTip(
        QStringLiteral("%1 (%2)").arg(help, action.shortcut().toString(QKeySequence::NativeText)));
}

void labelForButtons(QAction& action) {
    const QString plain = withoutMnemonic(action.text());
    if (action.iconText() != plain && action.iconText() == action.text().remove(u'&'))
        action.setIconText(plain);
}

QToolButton* makeToolButton(const QString& text, const char* name, const char* role, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setObjectName(name);
    button->setToolTip(toolTip);
    button->setProperty("role", QLatin1String(role));
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* buttonFor(QAction* action, const char* role) {
    labelForButtons(*action);
    QToolButton* button = makeToolButton({}, "", role);
    button->setDefaultAction(action);
    return button;
}

} // namespace feelbench
