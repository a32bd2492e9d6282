#pragma once

#include "app/gui/RunStore.h"
#include "widgets/tables/RunsModel.h"

#include <QTableView>

namespace feelbench {

/// The table of every recorded run of a game. It asks the database only while it is on show.
class RunsTab : public QTableView {
    Q_OBJECT

public:
    explicit RunsTab(RunStore& store);

    void setGame(const Game& game);

signals:
    void runChosen(qint64 id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    RunStore& store_;
    RunsModel runs_;
    const Game* game_ = nullptr;
    RunColumn order_ = RunColumn::Id;
    bool descending_ = true;
    bool asking_ = false;
    bool stale_ = true;
};

} // namespace feelbench
