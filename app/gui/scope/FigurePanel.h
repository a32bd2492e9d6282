#pragma once

#include "app/gui/common/Job.h"
#include "simcore/run/Feel.h"

#include <QWidget>

class QLabel;

namespace feelbench {

class FigureTable;
class DocumentManager;

/// Keeps the current preset's feel figures up to date on another thread, while it can be seen.
class FigurePanel : public QWidget {
    Q_OBJECT

public:
    explicit FigurePanel(DocumentManager& documents);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    DocumentManager& documents_;
    FigureTable* table_;
    QLabel* note_;
    const GameDescription* game_ = nullptr;
    std::vector<Values> asked_; ///< The saved and the edited values that were last sent to be measured.
    Job job_;
};

} // namespace feelbench
