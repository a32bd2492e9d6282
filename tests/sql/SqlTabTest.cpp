#include "app/gui/sql/SqlTab.h"

#include "tests/sql/Recorded.h"
#include "widgets/Theme.h"

#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTableView>
#include <QTreeWidget>

using namespace feelbench;
using namespace feelbench::test;

class SqlTabTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> scratch_;
    std::filesystem::path file_;
    std::unique_ptr<SqlTab> tab_;

    QPlainTextEdit& editor() { return *tab_->findChild<QPlainTextEdit*>(); }
    QTableView& table() { return *tab_->findChild<QTableView*>(); }
    QString label(const char* name) { return tab_->findChild<QLabel*>(name)->text(); }

    QToolButton& button(const QString& text) {
        const auto buttons = tab_->findChildren<QToolButton*>();
        return **std::ranges::find(buttons, text, &QToolButton::text);
    }

    void run(const std::string& sql) {
        editor().setPlainText(QString::fromStdString(sql));
        editor().setFocus();
        QTest::keyClick(&editor(), Qt::Key_Return, Qt::ControlModifier);
    }

    static void doubleClick(QAbstractItemView& view, int row) {
        const QPoint middle = view.visualRect(view.model()->index(row, 0)).center();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, middle);
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, middle);
    }

private slots:
    void initTestCase() { applyTheme(); }

    void init() {
        scratch_ = std::make_unique<Scratch>();
        file_ = *scratch_ / "runs.sqlite";
        tab_ = std::make_unique<SqlTab>(file_, builtInGames());
        tab_->resize(1050, 230);
        tab_->show();
        QVERIFY(QTest::qWaitForWindowActive(tab_.get()));
    }

    void cleanup() { tab_.reset(); }

    void explainsAMissingDatabaseAndMakesNone() {
        run("SELECT 1");
        QVERIFY(label("message").startsWith("No runs are recorded yet"));
        QVERIFY(!std::filesystem::exists(file_));
    }

    void runsAQueryAndChoosesARun() {
        recordRuns(file_, kDrifty, 3);
        run("SELECT seed * 10, id FROM runs ORDER BY id DESC");
        QTRY_COMPARE(label("status"), "3 rows");
        const QSignalSpy chosen(tab_.get(), &SqlTab::runChosen);
        doubleClick(table(), 0);
        QCOMPARE(chosen.value(0), QVariantList{3LL});

        tab_->exportResult(*scratch_ / "out.csv");
        QTRY_COMPARE(label("status"), "Wrote 3 rows to out.csv.");
        QCOMPARE(bytesOf(*scratch_ / "out.csv"), "seed * 10,id\n30,3\n20,2\n10,1\n");
    }

    void showsAnErrorAndInsertsAName() {
        recordRuns(file_, kDrifty, 1);
        run("SELECT * FROM ");
        QTRY_VERIFY(label("message").startsWith("Line 1, column 14"));
        QVERIFY(!button("Export CSV…").isEnabled());

        auto* schema = tab_->findChild<QTreeWidget*>();
        QTRY_VERIFY(schema->topLevelItemCount() > 0);
        editor().moveCursor(QTextCursor::End);
        doubleClick(*schema, 0);
        QCOMPARE(editor().toPlainText(), "SELECT * FROM runs");
    }

    void derivesTheEventsOfTheResult() {
        recordRuns(file_, kDrifty, 12);
        button("Examples ▾").menu()->actions().at(3)->trigger();
        QTRY_COMPARE(label("status"), "12 rows");
        const auto firstRunsEvents = [this] { return table().model()->index(11, 4).data().toString(); };
        QCOMPARE(firstRunsEvents(), "NULL");
        button("Derive events").click();
        QTRY_VERIFY(label("status").endsWith("from 12 runs."));
        QCOMPARE(firstRunsEvents(), ask(file_, "SELECT count(*) FROM events WHERE run = 1"));
    }

    void cancelsByButtonAndByClosing() {
        recordRuns(file_, kDrifty, 1);
        const std::string endless = kEndlessQuery + "count(*) FROM run, n";
        run(endless);
        QVERIFY(button("Cancel").isVisible());
        button("Cancel").click();
        QTRY_COMPARE(label("status"), "Cancelled.");

        run(endless);
        QTest::qWait(50);
        QCOMPARE(label("status"), "Running…");
        tab_ = std::make_unique<SqlTab>(file_, builtInGames());
        tell(file_, "DELETE FROM run");
    }
};

QTEST_MAIN(SqlTabTest)
#include "SqlTabTest.moc"
