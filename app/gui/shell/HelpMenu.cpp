#include "app/gui/MainWindow.h"
#include "app/gui/shell/Guide.h"
#include "app/gui/shell/ManualDialog.h"
#include "app/gui/shell/Menus.h"
#include "app/gui/shell/ShortcutSheet.h"

#include <QApplication>
#include <QMenu>
#include <QMessageBox>

namespace feelbench {
namespace {

void showManual(QWidget& window) {
    auto* manual = window.findChild<ManualDialog*>();
    if (manual == nullptr)
        manual = new ManualDialog(&window);
    manual->show();
    manual->activateWindow();
}

void showAbout(QWidget& window) {
    QMessageBox about(&window);
    about.setWindowTitle(QObject::tr("About"));
    about.setIconPixmap(QApplication::windowIcon().pixmap(64));
    about.setText(QStringLiteral("<h3>Feelbench %1</h3>").arg(QApplication::applicationVersion()));
    about.setInformativeText(
        QObject::tr("A workbench for tuning how a game feels and how hard it is.") + "\n\n" +
        QObject::tr("This window runs on Qt %1 and links Qt Charts, which is under the GPL, version 3, or a "
                    "commercial licence. Whoever passes the program on must keep to one of them. The command "
                    "line and the files that you export are free of that.")
            .arg(qVersion()));
    about.exec();
}

} // namespace

QMenu* makeHelpMenu(MainWindow& window) {
    auto* menu = new QMenu(QObject::tr("&Help"), &window);
    menu->addAction(window.panels().guide->switchAction());
    menu->addAction(
            QObject::tr("&Keyboard shortcuts…"), Qt::Key_F1, &window,
            [&window] { ShortcutSheet(window, window.documents().current().edited().game->info()).exec(); })
        ->setObjectName("shortcuts");
    menu->addAction(QObject::tr("&Manual…"), &window, [&window] { showManual(window); })
        ->setObjectName("manual");
    menu->addSeparator();
    menu->addAction(QObject::tr("&About Feelbench…"), &window, [&window] { showAbout(window); });
    return menu;
}

} // namespace feelbench
