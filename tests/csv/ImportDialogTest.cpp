#include "app/gui/csv/ImportDialog.h"

#include "telemetry/Database.h"
#include "tests/support/Scratch.h"
#include "widgets/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

using namespace feelbench;
using namespace feelbench::test;

namespace {

void choose(QDialog& dialog, const QString& name, const QString& item) {
    for (QComboBox* list : dialog.findChildren<QComboBox*>()) {
        if (list->accessibleName() == name) {
            list->setCurrentText(item);
            emit list->activated(list->currentIndex());
        }
    }
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void asksForWhatTheFileLeavesOpenAndThenImports() {
        applyTheme();
        const Scratch folder;
        writeBytes(folder / "log.csv",
                   "Playtest\nLevel;Duration;Outcome;Notes\n<b>A;1,250;Flip;fun\nB;20;Quit;\n");
        ImportDialog dialog(folder / "new/runs.sqlite", folder / "log.csv", nullptr);
        dialog.show();
        const auto* problems = dialog.findChild<QPlainTextEdit*>();
        QPushButton* button = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);

        QTRY_COMPARE(problems->toPlainText(), "A column for preset is needed.");
        QCOMPARE(dialog.findChild<QTableWidget*>()->item(0, 1)->text(), "<b>A");
        choose(dialog, "preset", "Level");
        QTRY_VERIFY(problems->toPlainText().startsWith("Line 3: duration \"1,250\""));
        QVERIFY(!button->isEnabled());
        choose(dialog, "Decimal mark", "Comma: 1,5");
        QTRY_VERIFY(button->isEnabled());
        button->click();

        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(dialog.summary(), "Imported 2 runs.");
        Database database(folder / "new/runs.sqlite", Database::Access::Read);
        QCOMPARE(database.sql().execAndGet("SELECT sum(duration) FROM runs").getDouble(), 21.25);
    }

    void cancelsAnImportThatWaitsForTheDatabase() {
        const Scratch folder;
        writeBytes(folder / "log.csv", "preset,duration,died\nA,1,1\n");
        Database database(folder / "runs.sqlite", Database::Access::Write);
        ImportDialog dialog(folder / "runs.sqlite", folder / "log.csv", nullptr);
        dialog.show();
        QPushButton* button = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        QTRY_VERIFY(button->isEnabled());

        database.write([&] {
            button->click();
            dialog.reject();
        });
        QTRY_VERIFY(!dialog.isVisible());
        QCOMPARE(dialog.result(), QDialog::Rejected);
        QCOMPARE(database.sql().execAndGet("SELECT count(*) FROM runs").getInt(), 0);
    }
};

QTEST_MAIN(ImportDialogTest)
#include "ImportDialogTest.moc"
