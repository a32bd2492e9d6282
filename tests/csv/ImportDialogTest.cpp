#include "app/gui/csv/ImportDialog.h"

#include "telemetry/Database.h"
#include "tests/gui/Workbench.h"
#include "tests/history/Dialogs.h"
#include "tests/support/Scratch.h"
#include "widgets/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTimer>
#include <QToolButton>
#include <QWindow>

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

void type(QDialog& dialog, const QString& name, const QString& text) {
    for (QLineEdit* box : dialog.findChildren<QLineEdit*>())
        if (box->accessibleName() == name)
            box->setText(text);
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
        ImportDialog dialog({folder / "new"}, {folder / "log.csv"}, "", nullptr);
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
        Database database(folder / "new/telemetry.sqlite", Database::Access::Read);
        QCOMPARE(database.sql().execAndGet("SELECT sum(duration) FROM runs").getDouble(), 21.25);
    }

    void unfoldsTheChoiceThatAProblemNeedsAndNamesNoFlag() {
        const Scratch folder;
        const auto check = [&](const std::string& log, const char* ending, bool isUnfolded) {
            writeBytes(folder / "log.csv", log);
            const ImportDialog dialog({folder.path()}, {folder / "log.csv"}, "", nullptr);
            QTRY_VERIFY(
                dialog.findChild<QPlainTextEdit*>()->toPlainText().section(u'\n', 0, 0).endsWith(ending));
            QCOMPARE(dialog.findChild<QToolButton*>("moreChoices")->isChecked(), isUnfolded);
        };
        check("preset,score\n\xBC\xF2\xB5\xA5\xC4\xA3\xCA\xBD,1\n", "Excel in Chinese.", true);
        check("preset,score,startedAt\nA,1,01/02/2024\n", "choose the order.", true);
        // A cell that looks like a flag is only a cell.
        check("preset,duration,died\nA,x (--dates y,1\n", "1m 23s.", false);
    }

    void takesSeveralFilesWithEveryChoice() {
        const Scratch folder;
        writeBytes(
            folder / "a.jsonl",
            "{\"event\":\"start\"}\n{\"event\":\"end\",\"t\":1500,\"how\":\"lava\",\"email\":\"a@b\"}\n");
        writeBytes(folder / "b.log", "how=won\tt=250\tevent=end\tos=NA\n");
        ImportDialog dialog({folder.path()}, {folder / "a.jsonl", folder / "b.log"}, "", nullptr);
        dialog.show();
        QPushButton* button = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        const auto* tags = dialog.findChild<QListWidget*>("tags");
        QTRY_COMPARE(tags->count(), 5);

        tags->findItems("email", Qt::MatchExactly).front()->setCheckState(Qt::Unchecked);
        choose(dialog, "duration", "t");
        choose(dialog, "outcome", "how");
        choose(dialog, "Durations in", "Milliseconds");
        type(dialog, "Only rows with", "event=end");
        type(dialog, "Not deaths", "won, escaped");
        QTimer::singleShot(0, &dialog, [&dialog] {
            auto* question = dialog.findChild<QInputDialog*>();
            question->setTextValue("Beta");
            question->accept();
        });
        choose(dialog, "preset", "The same for every row…");
        QTRY_VERIFY(button->isEnabled());
        button->click();

        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        QVERIFY(dialog.wentAsShown());
        Database database(folder / "telemetry.sqlite", Database::Access::Read);
        const auto ask = [&](const char* sql) { return database.sql().execAndGet(sql).getString(); };
        QCOMPARE(ask("SELECT group_concat(preset || ' ' || duration || ' ' || died) FROM runs"),
                 "Beta 1.5 1,Beta 0.25 0");
        QCOMPARE(ask("SELECT group_concat(value) FROM tags"), "end,end,NA");
    }

    void logsDroppedOnTheWindowImportWithOneClick() {
        const Scratch folder;
        writeBytes(folder / "a.CSV", "preset,duration,died,os\nA,1,1,x\n");
        writeBytes(folder / "b.jsonl", "{\"preset\":\"B\",\"score\":2}\n");
        Workbench bench;
        bool isImported = false;
        onNext<ImportDialog>([&isImported](ImportDialog& dialog) {
            QPushButton* button = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            QTRY_VERIFY(button->isEnabled());
            button->click();
            QTRY_COMPARE(dialog.result(), QDialog::Accepted);
            isImported = dialog.wentAsShown();
        });
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile((folder / "a.CSV").c_str()),
                      QUrl::fromLocalFile((folder / "b.jsonl").c_str())});
        QDropEvent drop(bench.window().rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(bench.window().windowHandle(), &drop);
        QTRY_VERIFY(isImported);
        QCOMPARE(bench.ask("SELECT count(*) FROM runs WHERE player = 'imported'"), 2);
    }

    void cancelsAnImportThatWaitsForTheDatabase() {
        const Scratch folder;
        writeBytes(folder / "log.csv", "preset,duration,died\nA,1,1\n");
        Database database(folder / "telemetry.sqlite", Database::Access::Write);
        ImportDialog dialog({folder.path()}, {folder / "log.csv"}, "", nullptr);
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
