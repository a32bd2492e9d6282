#pragma once

#include "app/gui/common/Job.h"
#include "app/gui/sql/SqlResultModel.h"
#include "simcore/games/Registry.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;
class QTableView;
class QToolButton;

namespace feelbench {

class SchemaTree;

/// Read-only queries on the workspace's database, with its schema beside them.
class SqlTab : public QWidget {
    Q_OBJECT

public:
    SqlTab(std::filesystem::path database, GameList games);

    /// Queries see every game. This one only decides what an empty database advises.
    void setGame(const GameDescription& game);

    /// Runs the query of the shown result again, and writes all of its rows in the background.
    void exportResult(const std::filesystem::path& csv);

signals:
    void runChosen(qint64 id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeEditorPane();
    QWidget* makeResultPane();
    QToolButton* makeExamplesButton();

    bool explainMissingDatabase();
    void runEditorsQuery();
    void query(const std::string& sql, const QString& news = {});
    void deriveEventsOfResult();
    void askWhereToExport();

    /// Calls `done` with what `work` returns, or else says why there is nothing.
    template <class Work, class Done>
    void start(Work work, Done done);

    void showResult(const std::string& sql, SqlResult result);
    void showMessage(const QString& text, const char* role);
    void updateButtons();

    std::filesystem::path database_;
    GameList games_;
    const GameDescription* game_ = games_.front();
    std::string shownSql_; ///< Empty while no result is shown.
    SqlResultModel model_;
    SchemaTree* schema_;
    QPlainTextEdit* editor_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    QTableView* table_ = nullptr;
    QLabel* message_ = nullptr;
    QLabel* status_ = nullptr;
    QToolButton* run_ = nullptr;
    QToolButton* cancel_ = nullptr;
    QToolButton* examples_ = nullptr;
    QToolButton* derive_ = nullptr;
    QToolButton* export_ = nullptr;
    Job job_;
};

} // namespace feelbench
