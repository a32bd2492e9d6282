#include "app/gui/shell/ShortcutSheet.h"

#include "app/gui/play/PlayView.h"
#include "app/gui/preview/GameKeys.h"
#include "simcore/run/GameDescription.h"
#include "widgets/Actions.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QTextBrowser>

namespace feelbench {
namespace {

constexpr QSize kSheetSize(1140, 700);
constexpr int kColumns = 3;

struct KeyGroup {
    QString title;
    QList<std::pair<QString, QString>> rows; ///< What is done, and by which keys.

    void add(const QString& what, const QList<QKeySequence>& keys) {
        static const QHash<QKeySequence, QString> arrows{
            {Qt::Key_Left, "←"}, {Qt::Key_Right, "→"}, {Qt::Key_Up, "↑"}, {Qt::Key_Down, "↓"}};
        QStringList names;
        for (const QKeySequence& key : keys)
            names << arrows.value(key, key.toString(QKeySequence::NativeText));
        names.removeDuplicates();
        if (!names.isEmpty())
            rows.emplace_back(what, names.join(QStringLiteral(" / ")));
    }

    void add(const QAction& action) { add(withoutMnemonic(action.text()).remove(u'…'), action.shortcuts()); }
};

KeyGroup gameKeys(const GameInfo& game) {
    KeyGroup section{QObject::tr("In the game"),
                     {{QObject::tr("%1: %2").arg(toQt(game.title), toQt(game.controls)), {}}}};
    for (const GameKey& known : kGameKeys) {
        if (game.buttons.empty())
            section.add(toQt(localised(known.name)), {known.key, known.otherKey});
        else if (game.buttons.contains(known.button))
            section.add(toQt(game.buttons.at(known.button)), {known.key, known.otherKey});
    }
    section.add(QObject::tr("Back to the game"), {Qt::Key_Escape});
    return section;
}

KeyGroup playModeKeys() {
    KeyGroup section{QObject::tr("In play mode"), {}};
    for (const PlayView::Command& command : PlayView::commands())
        section.add(command.text, command.keys);
    return section;
}

/// Those of each menu, and then those that are in none.
std::vector<KeyGroup> actionKeys(const QMainWindow& window) {
    std::vector<KeyGroup> sections;
    QList<QAction*> others = window.findChildren<QAction*>();
    for (const QAction* title : window.menuBar()->actions()) {
        sections.push_back({withoutMnemonic(title->text()), {}});
        for (const QAction* action : title->menu()->actions()) {
            sections.back().add(*action);
            others.removeOne(action);
        }
    }
    sections.push_back({QObject::tr("In a panel"), {}});
    for (const QAction* action : others)
        if (!action->text().isEmpty())
            sections.back().add(*action);
    return sections;
}

KeyGroup widgetKeys(const QMainWindow& window) {
    QStringList lines;
    for (const QWidget* widget : window.findChildren<QWidget*>())
        if (!widget->whatsThis().isEmpty())
            lines << widget->whatsThis();
    lines.removeDuplicates();
    KeyGroup section{QObject::tr("After Tab or F6"), {}};
    for (const QString& line : lines)
        section.rows.emplace_back(line, QString());
    return section;
}

QString htmlOf(const KeyGroup& section) {
    if (section.rows.isEmpty())
        return {};
    QString html = "<table width=100% cellspacing=0><tr><th colspan=2 align=left>" +
                   section.title.toHtmlEscaped() + "</th></tr>";
    for (const auto& [what, keys] : section.rows)
        html += keys.isEmpty() ? "<tr><td colspan=2 class=note>" + what.toHtmlEscaped() + "</td></tr>"
                               : "<tr><td>" + what.toHtmlEscaped() + "</td><td align=right class=keys>" +
                                     keys.toHtmlEscaped() + "</td></tr>";
    return html + "</table>";
}

/// In columns of about the same length.
QString htmlOf(const std::vector<KeyGroup>& sections) {
    qsizetype lines = 0;
    for (const KeyGroup& section : sections)
        lines += section.rows.size() + 1;
    std::array<QString, kColumns> columns;
    for (qsizetype line = 0; const KeyGroup& section : sections) {
        columns.at((line + section.rows.size() / 2) * kColumns / lines) += htmlOf(section);
        line += section.rows.size() + 1;
    }
    QString html = "<table width=100% cellspacing=0><tr>";
    for (const QString& column : columns)
        html += "<td width=33% class=column>" + column + "</td>";
    return html + "</tr></table>";
}

} // namespace

ShortcutSheet::ShortcutSheet(QMainWindow& window, const GameInfo& game) : QDialog(&window) {
    setWindowTitle(tr("Keyboard shortcuts"));
    std::vector<KeyGroup> sections = actionKeys(window);
    sections.insert(sections.begin(), gameKeys(game));
    sections.insert(sections.end(), {playModeKeys(), widgetKeys(window)});

    auto* sheet = new QTextBrowser;
    sheet->setAccessibleName(windowTitle());
    sheet->document()->setDefaultStyleSheet(
        QStringLiteral("th { padding: 10px 0 2px 0 } td { padding: 1px 0 } .column { padding: 0 14px }"
                       ".keys { color: %1; white-space: nowrap } .note { color: %2 }")
            .arg(theme().accent.name(), theme().dimText.name()));
    sheet->setHtml(htmlOf(sections));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(makeColumn({sheet, buttons}));
    resize(kSheetSize.boundedTo(screen()->availableSize() * 0.92));
}

} // namespace feelbench
